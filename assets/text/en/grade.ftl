# A student's report.

grade-mistakes-title = The mistakes that cost most
