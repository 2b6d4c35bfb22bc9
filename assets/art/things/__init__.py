"""The yard's small things: whatever is caught, grown, given or held. Each is one transparent picture."""
