"""What the app stands on the farm. Each is drawn in units, with the origin at the bottom centre of its picture."""
