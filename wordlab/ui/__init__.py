"""What the boards share: pictures, the live view, controls and the stepper. It knows no game."""
