// Starts the page. Each module in the first list looks after one part of the screen: it turns
// events into changes of the state in `state.js`, and watches that state to know what to show.

import "page/answers.js";
import "page/earlier.js";
import "page/editor.js";
import "page/gestures.js";
import "page/header.js";
import "page/keys.js";
import "page/options.js";
import "page/share.js";
import "page/sources.js";
import "page/stage.js";
import "page/tools.js";
import "page/transport.js";
import "page/why.js";

import { resume } from "./desk.js";
import { followLink } from "./link.js";
import { migrate } from "./migration.js";
import { complain, dismiss } from "./notices.js";
import { watch } from "./state.js";

watch(({ day, draft }) => [day, draft], dismiss);
migrate();
resume();
await followLink().catch(complain);
document.body.classList.remove("is-starting");
