// Starts the page. Each module in the first list looks after one part of the screen: it turns
// events into changes of the state in `state.js`, and watches that state to know what to show.

import "page/answers.js";
import "page/dialogs.js";
import "page/earlier.js";
import "page/editor.js";
import "page/explain.js";
import "page/fault.js";
import "page/gestures.js";
import "page/header.js";
import "page/jump.js";
import "page/keys.js";
import "page/options.js";
import "page/playback.js";
import "page/share.js";
import "page/sources.js";
import "page/stage.js";
import "page/steady.js";
import "page/tools.js";

import { resume } from "./actions.js";
import { followLink } from "./link.js";
import { migrate } from "./migration.js";
import { dismiss, showError } from "./notices.js";
import { watch } from "./state.js";
import { takeTransfers } from "./transfers.js";

// The page's forms are handled by its own code, and never sent.
document.onsubmit = (event) => event.preventDefault();

watch(["day", "draft"], dismiss);
migrate();
resume();
await followLink().catch(showError);
document.body.classList.remove("is-starting");
await takeTransfers();
