"""The clips of the large-headed figures: Clover, Pip, Daisy and the Minis."""
