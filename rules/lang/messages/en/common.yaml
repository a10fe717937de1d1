# Lists, numbers and dates, which other entries take as values.
common.list: "{{.First}} and {{.Last}}"
common.alternatives: "{{.First}} or {{.Last}}"
common.percent: "{{.Number}}%"
common.days:
  one: "{{.Count}} day"
  other: "{{.Count}} days"
common.hours:
  one: "{{.Count}} hour"
  other: "{{.Count}} hours"
common.minutes:
  one: "{{.Count}} minute"
  other: "{{.Count}} minutes"
common.seconds:
  one: "{{.Count}} second"
  other: "{{.Count}} seconds"
common.date: "{{.Day}} {{.Month}} {{.Year}}"
common.month.1: "January"
common.month.2: "February"
common.month.3: "March"
common.month.4: "April"
common.month.5: "May"
common.month.6: "June"
common.month.7: "July"
common.month.8: "August"
common.month.9: "September"
common.month.10: "October"
common.month.11: "November"
common.month.12: "December"

# It stands in for an error of Go's, after a colon.
common.unexpected_error: "something unexpected went wrong"
# A number with one decimal.
common.decimal: "{{.Whole}}.{{.Tenths}}"
# It stands between a name and what is said of it.
common.colon: ":"
