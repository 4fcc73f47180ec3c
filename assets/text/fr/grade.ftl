# A student's report.

grade-mistakes-title = Les erreurs qui coûtent le plus
