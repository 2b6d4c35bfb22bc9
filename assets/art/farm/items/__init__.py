"""The icons of goods, gear, places and mishaps. Each is drawn about its centre, and reaches 44 px at most."""
