// The pages that use htmx load it with a script element of its own.
declare const htmx: import("./htmx-4.0.1.js").Htmx;
