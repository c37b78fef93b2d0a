path: /roi
name: ROI Calculator
title: "ROI calculator: what alert triage costs you"
description: Work out the analyst hours and money that alert triage takes each year, in rupees or dollars, and what fewer alerts would free. The formula is shown.
blocks:
  - type: hero
    eyebrow: ROI calculator
    title: What does reading alerts cost you?
    text: Put in three numbers of your own, and check our working.
    pattern: working
  - type: calculator
    assumptions:
      daysPerYear: 365
      hoursPerAnalystYear: 2000
      cautiousReduction: 30
      claim: alerts
    examples:
      alerts: "400"
      minutes: "10"
      cost:
        INR: 12 lakh
        USD: 90,000
    demo:
      form: roi-demo
      withFigures: Request a demo with these figures
      withoutFigures: Request one without them
      title: Request a Demo
  - type: points
    title: What this sum leaves out
    text: Take these into the meeting along with the number.
    points:
      - title: Our price
        text: It depends on your estate, so none is assumed. Subtract a real quote, and your own time to deploy, before you call this a return.
      - title: Alerts that nobody reads
        text: The sum assumes that every alert gets its minutes. If half are closed unread today, enter only the half that are worked.
      - title: Where the hours go
        text: Freed time is cash only if it replaces overtime, a contract or a hire. Otherwise it becomes hunting and tuning.
      - title: Breaches avoided
        text: They may be worth more than all the rest, but any figure that we gave for them would be a guess.
    layout: columns
