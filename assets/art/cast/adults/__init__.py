"""The full-size people: a long-limbed rig, its acting, and soft-shaded heads that serve both sprite and portrait."""
