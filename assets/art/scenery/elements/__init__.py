"""One module for each thing in the yard. Coordinates are the scene's: 1280 by 800, with y pointing down."""
