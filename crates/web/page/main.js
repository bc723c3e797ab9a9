// Starts the page. Each module below looks after one part of it, by listening to `model.js`.

import { setUpAnswers } from "./answers.js";
import { setUpEditor } from "./editor.js";
import { setUpGestures } from "./gestures.js";
import { setUpHeader } from "./header.js";
import { setUpKeys } from "./keys.js";
import { setUpLegend } from "./legend.js";
import { followLink } from "./link.js";
import { desk, openDay } from "./model.js";
import { complain } from "./notices.js";
import { setUpOptions } from "./options.js";
import { setUpPlayer } from "./player.js";
import { setUpSharing } from "./share.js";
import { setUpSources } from "./sources.js";
import { setUpStage } from "./stage.js";
import { setUpTools } from "./tools.js";
import { setUpTransport } from "./transport.js";
import { setUpWhy } from "./why.js";

setUpHeader();
setUpEditor();
setUpSources();
setUpAnswers();
setUpOptions();
setUpWhy();
setUpPlayer();
setUpStage();
setUpTransport();
setUpLegend();
setUpTools();
setUpGestures();
setUpKeys();
setUpSharing();

openDay(desk.day);
await followLink().catch(complain);
document.body.classList.remove("is-starting");
