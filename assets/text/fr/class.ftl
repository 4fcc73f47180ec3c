# Marking a class.

class-marks = Notes
