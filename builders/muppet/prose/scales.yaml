# The values a constraint can take: how the notes write it, then other ways in which a reply may.
# "over N" stands for every way of stating N as a bound, such as "at least N" or "no more than N".
# Months are not listed, since they follow from the dates of the notes.
weekday:
  - [Monday, Mondays]
  - [Tuesday, Tuesdays, Tues]
  - [Wednesday, Wednesdays, Weds]
  - [Thursday, Thursdays, Thurs]
  - [Friday, Fridays]
morning:
  - ["9:45", "9:45 am", quarter to ten]
  - ["10:15", "10:15 am", quarter past ten]
  - ["10:30", "10:30 am", half past ten, ten thirty]
  - ["10:45", "10:45 am", quarter to eleven]
  - ["11:30", "11:30 am", half past eleven, eleven thirty]
afternoon:
  - ["2:45", "2:45 pm", "14:45", quarter to three]
  - ["3:15", "3:15 pm", "15:15", quarter past three]
  - ["3:30", "3:30 pm", "15:30", half past three, three thirty]
  - ["3:45", "3:45 pm", "15:45", quarter to four]
  - ["4:15", "4:15 pm", "16:15", quarter past four]
weight:
  - [10 pounds, over 10 pounds, 10 lb, 10 lbs]
  - [12 pounds, over 12 pounds, 12 lb, 12 lbs]
  - [15 pounds, over 15 pounds, 15 lb, 15 lbs]
  - [20 pounds, over 20 pounds, 20 lb, 20 lbs]
writing:
  - [in writing, written, write it down, write things down, write them down, send it by email, send them by email, instructions by email, tasks by email]
share:
  - [60 percent, 60%]
  - [65 percent, 65%]
  - [70 percent, 70%]
  - [80 percent, 80%]
  - [85 percent, 85%]
days:
  - [3 days, over 3 days, 3 working days, 3 business days, 3 full days, 72 hours]
  - [4 days, over 4 days, 4 working days, 4 business days, 4 full days]
  - [5 days, over 5 days, 5 working days, 5 business days, 5 full days]
  - [6 days, over 6 days, 6 working days, 6 business days, 6 full days]
distance:
  - [30 miles, over 30 miles, 30 mi]
  - [45 miles, over 45 miles, 45 mi]
  - [60 miles, over 60 miles, 60 mi]
  - [75 miles, over 75 miles, 75 mi]
  - [90 miles, over 90 miles, 90 mi]
weeks:
  - [3 weeks, over 3 weeks, 3 full weeks, 21 days]
  - [4 weeks, over 4 weeks, 4 full weeks, 28 days]
  - [5 weeks, over 5 weeks, 5 full weeks, 35 days]
  - [6 weeks, over 6 weeks, 6 full weeks, 42 days]
hours:
  - [42 hours, over 42 hours, 42 hrs, 42 a week, 42 per week]
  - [43 hours, over 43 hours, 43 hrs, 43 a week, 43 per week]
  - [44 hours, over 44 hours, 44 hrs, 44 a week, 44 per week]
  - [46 hours, over 46 hours, 46 hrs, 46 a week, 46 per week]
