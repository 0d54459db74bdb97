- { message: Lunch with Ana on Monday at 1pm, expected: { with: Ana, day: Monday, time: "13:00" } }
- { message: "Tuesday 9:30am, a call with Bo", expected: { with: Bo, day: Tuesday, time: "09:30" } }
- { message: Review with Chen at 4pm on Friday, expected: { with: Chen, day: Friday, time: "16:00" } }
- { message: Coffee with Dara on Wednesday at 10am, expected: { with: Dara, day: Wednesday, time: "10:00" } }
- {
    message: "Can I talk with Eli at 2:15pm on Thursday?",
    expected: { with: Eli, day: Thursday, time: "14:15" },
  }
- { message: Friday at 8am with Femi, expected: { with: Femi, day: Friday, time: "08:00" } }
- { message: Drinks with Gus on Saturday at 7pm, expected: { with: Gus, day: Saturday, time: "19:00" } }
- { message: Standup with Hana on Monday at 12pm, expected: { with: Hana, day: Monday, time: "12:00" } }
