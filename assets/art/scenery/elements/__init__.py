"""One module for each thing in the yard. Coordinates are the scene's: 1280 by 960, with y pointing down."""
