// The game page.

import { startGame } from "../game/start.js";
import { startSite } from "../site.js";

startSite();
startGame();
