path: /why-{slug}
name: Why {name}
title: "Why {name}: XDR compared with SIEM and EDR"
description: See one attack as a SIEM, an EDR and {name} XDR each see it, compare the three row by row, and learn how to test what we claim.
blocks:
  - type: hero
    eyebrow: Why {name}
    title: Each of your tools saw part of the attack
    text: A SIEM has the logs you could afford to keep. An EDR has the machines that run its sensor. {name} reads both kinds of evidence, and follows the attacker from one to the other.
    links:
      - label: How {name} XDR joins it up
        href: /products/{slug}xdr
      - label: How AuraXP acts on it
        href: /products/auraxp
    layout: picture-below
    pattern: views
    picture:
      type: views
      title: One attack, three views
      detail: A dealer portal is breached
      caption: Illustration with sample data. Response is switched off, so the attack runs to its end.
      stepsHeading: What happened
      tools:
        - SIEM
        - EDR
        - "{name} XDR"
      steps:
        - time: 14:02
          text: A script is uploaded as an invoice
          seen:
            - state: logged
              text: A routine upload
            - state: unseen
              text: No view of the request
            - state: joined
              text: The way in
        - time: 14:03
          text: The web server starts a shell
          seen:
            - state: unseen
              text: Not collected
            - state: joined
              text: Web shell alert
            - state: joined
              text: Started by that upload
        - time: 14:11
          text: A database password is read
          seen:
            - state: unseen
              text: Not collected
            - state: joined
              text: Same shell
            - state: joined
              text: Billing login exposed
        - time: 15:40
          text: The cloud billing database is opened
          seen:
            - state: logged
              text: A valid sign-in
            - state: unseen
              text: No sensor there
            - state: joined
              text: That login, new address
        - time: 15:52
          text: The customer table is exported
          seen:
            - state: logged
              text: A large query
            - state: unseen
              text: No sensor there
            - state: joined
              text: What was taken
      verdictsHeading: What your analyst is told
      verdicts:
        - Nothing. No rule matched.
        - Clean one server and close the ticket.
        - The breach reached billing. Change that password.
      legend:
        unseen: Unseen
        logged: Logged alone
        joined: Joined

  - type: split
    eyebrow: Process monitoring
    title: Judge a program by what started it
    text: |-
      Every program in this tree is signed by Microsoft, so a file scan passes them all. The evidence is in the ancestry: this web server often runs a compiler, and has never before run a shell.

      {name} keeps the parent, the account and the command line of each process. That is how a password read at 14:11 explains a sign-in elsewhere at 15:40.
    picture:
      type: tree
      layout: programs
      title: Process tree
      detail: PORTAL-02
      status:
        label: Web shell
        signal: threat
      caption: Illustration with sample data. The codes are MITRE ATT&CK techniques.
      boxes:
        - title: w3wp.exe
          text: Serves the dealer portal
          branches:
            - title: csc.exe
              text: Compiles a page, as after every release
            - title: cmd.exe
              text: The first shell this server has started
              status:
                label: T1505.003
                signal: threat
              branches:
                - title: whoami.exe
                  text: Asks which account it has
                  status:
                    label: T1033
                    signal: threat
                - title: certutil.exe
                  text: Downloads a file
                  status:
                    label: T1105
                    signal: threat
                - title: findstr.exe
                  text: Searches web.config for a password
                  status:
                    label: T1552.001
                    signal: threat

  - type: cards
    eyebrow: Agentic AI
    title: Six jobs that no longer wait for a person
    text: AuraXP starts on these when the evidence arrives. Your analyst picks up from the result.
    background: night
    cards:
      - title: Triage
        sketch: sift
        text: Every alert is opened, including the low-severity ones that a busy shift closes in bulk.
        facts:
          - title: Takes
            text: The overnight queue
          - title: Gives
            text: A few cases, ranked by harm
      - title: Root cause
        sketch: trace
        text: The agent works backwards from the alert until it reaches the first thing the attacker touched.
        facts:
          - title: Takes
            text: A suspicious process
          - title: Gives
            text: The upload that started it
      - title: Scoping
        sketch: spread
        text: It lists what each exposed credential can open, then checks which of those systems were tried.
        facts:
          - title: Takes
            text: A stolen password
          - title: Gives
            text: Every system it reached
      - title: Hunting
        sketch: match
        text: What one case reveals becomes a search of your other hosts, and of the weeks before.
        facts:
          - title: Takes
            text: One web shell
          - title: Gives
            text: Any others like it
      - title: Containment
        sketch: cut
        text: It weighs what each response would interrupt, and confirms afterwards that the activity stopped.
        facts:
          - title: Takes
            text: A confirmed intrusion
          - title: Gives
            text: A closed route, verified
      - title: Reporting
        sketch: order
        text: The account of the incident is written as the work is done, with each statement tied to an event.
        facts:
          - title: Takes
            text: Hours of raw events
          - title: Gives
            text: A timeline you can forward

  - type: rows
    eyebrow: What sets it apart
    title: Six differences, and how to test each
    text: Every vendor says AI. Run these tests in a demo, on us and on everyone else on your shortlist.
    layout: numbered
    noteLabel: Test
    rows:
      - title: It shows its evidence
        text: A verdict lists the events for it, and the innocent explanations that were ruled out.
        note: Pick any sentence in a case. Ask to see the raw event behind it.
      - title: It needs no rule for the attack
        text: Detection starts from how your own accounts and hosts behave, so a new tool still stands out.
        note: Rename the attack tool, change its hash and run it again.
      - title: It reads other vendors’ tools
        text: Signals from the controls that you already own count as evidence alongside ours.
        note: Ask for one incident built from three vendors’ data.
      - title: Its limits sit outside the AI
        text: Ishwar enforces your policy as a separate layer. The agent cannot change or skip it.
        note: Tell the agent to isolate a host that your policy protects.
      - title: It admits what it cannot see
        text: When a source is missing, the case names the gap and lowers its confidence.
        note: Disconnect the identity logs. Replay the attack and compare verdicts.
      - title: It tells you what can be undone
        text: Each action records what it changed. An isolation or a block can be lifted, and a step that cannot be reversed is marked as such.
        note: Have it isolate a laptop, then time how long the undo takes.

  - type: table
    layout: comparison
    eyebrow: Side by side
    title: What each kind of tool is built to do
    text: Our column includes AuraXP and Ishwar. The others are categories, and single products vary. A SIEM is still the better home for years of logs that have nothing to do with security.
    caption: "{name} XDR compared with a traditional SIEM and standalone EDR"
    columns:
      - Capability
      - "{name} XDR"
      - Traditional SIEM
      - Standalone EDR
    rows:
      - name: Sees process activity on a host
        values: [Yes, Limited, Yes]
      - name: Sees identity, network and cloud activity
        values: [Yes, Yes, No]
      - name: Joins sources without a written rule
        values: [Yes, No, No]
      - name: Learns the behaviour of users and hosts
        values: [Yes, Limited, Limited]
      - name: Investigates before an analyst arrives
        values: [Yes, No, Limited]
      - name: Contains accounts as well as machines
        values: [Yes, Limited, No]
      - name: Archives any kind of log for years
        values: [Limited, Yes, No]
      - name: Effect on analyst productivity
        values: [High Positive, Negative, Neutral]
      - name: Cost to run, including staff time
        values: [Lower, Higher, Medium]
    background: night

  - type: figures
    eyebrow: In numbers
    title: What joining the evidence saves
    background: tint
    figures:
      - claim: falsePositives
      - claim: responseSpeed
      - claim: operatingCost
      - claim: protection

  - type: call-to-action
    title: Run the six tests on us first
    text: You choose what we show in a demo. If you are further along, sales can scope an evaluation with you.
    actions:
      - label: Request a Demo
        form: cta-demo
        placement: cta-band
      - label: Contact Sales
        form: cta-sales
        placement: cta-band
