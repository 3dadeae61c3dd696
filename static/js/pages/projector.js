// A room's projector view.

import { followRoom } from "../race/feed.js";
import { startSite } from "../site.js";

startSite();
followRoom({});
