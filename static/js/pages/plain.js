// A page with no script of its own.

import { startSite } from "../site.js";

startSite();
