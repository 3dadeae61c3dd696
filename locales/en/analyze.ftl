analyze-is-layout = That is a layout. Press Analyse to play it.
