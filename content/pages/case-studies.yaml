path: /case-studies
name: Case Studies
title: Case Studies
description: "How {name} would handle attacks on a bank, a hospital group and a manufacturer: three worked examples, and what to watch in your industry."
blocks:
  - type: case-studies
    eyebrow: Case Studies
    title: Three attacks that looked like a normal day
    text: One stayed under a threshold, one came from a trusted machine and one had the right password. Here is what gave each away.
    pattern: cases
    labels:
      read: Read Case Study
      sample: Sample case
      challenge: Challenge
      solution: Solution
      results: Results
      sampleNote: These cases are written to show how the platform works. They describe no real customer.
    studies:
      - anchor: bank
        sample: true
        title: A few wrong passwords at every branch
        company: A regional bank
        industry: Banking
        challenge: Accounts locked after five failed sign-ins, and each branch reviewed its own. Someone trying one likely password against a few tellers per branch, from changing addresses, looked like the usual forgetfulness everywhere.
        solution: "{name} XDR counted failures across all the branches at once, and saw one browser signature behind them. AuraXP then looked for the attempt that had worked, found it, and ended that session."
        results:
          - The guessed password was reset before it opened core banking
          - No teller was locked out at opening time
          - The regulator’s report was drafted from the incident’s own timeline
        actions:
          - label: Discuss a Similar Case
            href: /contact?topic=Case+study%3A+Banking
          - label: Explore {name} XDR
            href: /products/{slug}xdr
        picture:
          type: tally
          title: Accounts with a failed sign-in
          columns: [Mon, Tue, Wed, Thu, Fri]
          rows:
            - name: Guntur
              counts: [3, 0, 0, 4, 1]
            - name: Hubballi
              counts: [0, 1, 0, 3, 0]
            - name: Nashik
              counts: [1, 0, 4, 4, 0]
            - name: Salem
              counts: [0, 3, 0, 4, 0]
            - name: Warangal
              counts: [1, 0, 1, 4, 3]
          totalLabel: Together
          finding:
            column: Thu
            text: Thursday is unremarkable at any one branch. It stands out only in the sum.
      - anchor: hospital
        sample: true
        title: The scanner that could not be switched off
        company: A group of hospitals
        industry: Healthcare
        challenge: The maker of the CT scanner allowed no security software on its console, and the emergency ward needed it at all hours. If it were infected, the team could neither see inside it nor unplug it.
        solution: From network traffic alone, the platform learned the three systems that the console talks to. When it began calling others, Ishwar refused full isolation under the hospital’s policy for clinical devices, and allowed the new connections to be blocked.
        results:
          - Scans continued through the night
          - The infection never reached the billing office
          - The maker rebuilt the console in a planned slot, with the evidence in hand
        actions:
          - label: Discuss a Similar Case
            href: /contact?topic=Case+study%3A+Healthcare
          - label: Explore Ishwar
            href: /products/ishwar
        picture:
          type: tree
          layout: across
          title: Who the scanner talks to
          boxes:
            - title: CT console
              text: No sensor allowed
              filled: true
              branches:
                - title: Image archive
                  text: After each scan
                  status:
                    label: Open
                    signal: safe
                - title: Patient worklist
                  text: Every few minutes
                  status:
                    label: Open
                    signal: safe
                - title: Time server
                  text: Hourly
                  status:
                    label: Open
                    signal: safe
                - title: Billing file share
                  text: Never before
                  status:
                    label: Blocked
                    signal: threat
                - title: Unknown outside host
                  text: Never before
                  status:
                    label: Blocked
                    signal: threat
      - anchor: manufacturer
        sample: true
        title: A service visit that nobody had booked
        company: A maker of vehicle parts
        industry: Manufacturing
        challenge: The firm that services the presses had a standing remote login, shared among its engineers. Every session was authorised, so nobody read the log, and a stolen copy of the password would look the same as the real one.
        solution: Each session was compared with the maintenance calendar and with what earlier visits had touched. One matched no booking and went for the drawings folder. AuraXP suspended it and asked the plant manager, who had called no one.
        results:
          - The tooling drawings stayed in the plant
          - The supplier learned of its own breach from its customer
          - Remote access now opens for a booking and closes after it
        actions:
          - label: Discuss a Similar Case
            href: /contact?topic=Case+study%3A+Manufacturing
          - label: Explore AuraXP
            href: /products/auraxp
        picture:
          type: windows
          title: The supplier’s remote sessions
          days:
            - name: Mon
              booked:
                from: 9
                to: 14
              session:
                from: 10
                to: 13
            - name: Wed
              booked:
                from: 13
                to: 19
              session:
                from: 14
                to: 18
            - name: Thu
              booked:
                from: 6
                to: 11
              session:
                from: 7
                to: 9
            - name: Sat
              booked:
                from: 10
                to: 17
              session:
                from: 11
                to: 16
            - name: Sun
              session:
                from: 3
                to: 4
          legend:
            booked: Booked
            inside: Session
            outside: "No booking: suspended"

  - type: points
    eyebrow: Industries
    title: Where we would look first in your industry
    text: Every sector depends on some access that is risky and cannot be removed.
    layout: grid
    background: tint
    points:
      - title: Banking and finance
        text: Whoever can both add a payee and approve a payment, and the help desk that resets them.
      - title: Healthcare
        text: Ward computers that a whole shift shares, and devices too old or too regulated to patch.
      - title: Manufacturing
        text: The engineering workstation that is connected to both the office network and the shop floor.
      - title: Government
        text: Bulk look-ups of citizen records from an account that normally opens one at a time.
      - title: IT services
        text: Build pipelines and jump hosts, which hold the keys to every client at once.
      - title: Retail
        text: Scripts on the checkout page, and seasonal staff accounts that outlive the season.

  - type: call-to-action
    title: What would pass unnoticed at your company?
    text: Most estates have a system that can be neither patched nor switched off. A demo can start with how we would watch yours.
    actions:
      - label: Request a Demo
        href: /contact?topic=Case+studies
      - label: Take the Product Tour
        href: /tour
