path: /partners/mssp
name: MSSP
title: Agentic XDR for MSSPs
description: Run every client from one {name} console. Agents do first-line triage inside each isolated tenant, and your analysts take the decisions.
blocks:
  - type: hero
    eyebrow: For MSSPs
    title: Take on the next client with the team you have
    text: Agents work the first line inside each client’s tenant. Your analysts see one queue, with the decisions that need them at the top.
    actions:
      - label: Partner with Us
        form: partner
        placement: hero
        text: Tell us about your firm. Every field is needed.
      - label: Schedule Demo
        form: mssp-demo
        placement: hero
        text: Tell us how many clients you serve and what your SOC runs today.
    layout: wide
    picture:
      type: console
      title: Your console
      detail: 4 tenants, 2 decisions waiting
      wall: Cases go up to your console. No tenant’s logs or cases reach another.
      labels:
        data: Own data and baseline
        policy: "Policy:"
      tenants:
        - name: Hotel group
          policy: ask before any front desk
          case: Isolate a check-in terminal?
          status:
            label: Needs you
            signal: threat
        - name: Co-operative bank
          policy: ask before every action
          case: Suspend a teller’s account?
          status:
            label: Needs you
            signal: threat
        - name: Freight firm
          policy: act, then report
          case: Fake customs email pulled
          status:
            label: Closed
            signal: safe
        - name: College
          policy: act on lab machines
          case: Coin miner removed from a lab
          status:
            label: Closed
            signal: safe

  - type: split
    eyebrow: MSSP transformation
    title: Stop hiring a shift for every few contracts
    text: When people read every alert, cost rises in step with revenue. Move the reading to agents and the same team has time for work that clients will pay more for.
    picture:
      type: shifts
      title: One analyst’s shift
      caption: Illustration with sample data. Solid blocks are work that needs judgement.
      unit: h
      shifts:
        - title: Reading every alert
          tasks:
            - name: First-line triage
              hours: 4
              routine: true
            - name: Switching consoles
              hours: 1
              routine: true
            - name: Writing reports
              hours: 2
              routine: true
            - name: Real incidents
              hours: 1
              routine: false
        - title: With agents on the first line
          tasks:
            - name: Checking verdicts
              hours: 1
              routine: true
            - name: Real incidents
              hours: 2
              routine: false
            - name: Threat hunting
              hours: 3
              routine: false
            - name: Advising clients
              hours: 2
              routine: false

  - type: subscribe
    title: MSSP intelligence, by email
    text: Campaigns aimed at service providers and their clients, and notes on running a shared SOC.
    form: mssp-subscribe

  - type: split
    eyebrow: Agentic intelligence versus playbooks
    title: One playbook cannot fit forty clients
    text: Copy a playbook to every tenant and you maintain a set of exceptions for each. An agent starts from each client’s own history. What you write down is each client’s goals and limits.
    layout: picture-below
    background: night
    pattern: playbook
    picture:
      type: outcomes
      detail: A remote-support tool was installed on a server
      title: One alert, two tenants
      columns: [The playbook, The agent]
      rows:
        - name: Freight firm
          cells:
            - text: The tool is on the shared allow-list. Close the alert.
              label: Intruder missed
              signal: threat
            - text: This client has never used it, and the installer came from a browser download. Remove it.
              label: Contained
              signal: safe
        - name: College, a week later
          cells:
            - text: The tool has now been taken off the list. Isolate the server.
              label: Needless outage
              signal: threat
            - text: Their administrator installs it on every server, from the same share. Close the alert.
              label: Left running
              signal: safe

  - type: split
    eyebrow: Partnership model
    title: Your service, on a platform that we maintain
    text: You build the service and put your price on it. We help with the first tenants, beside your present stack.
    layout: picture-left
    pictureSize: large
    picture:
      type: layers
      layers:
        - title: You
          duties:
            - The contract and the price
            - Service tiers
            - Decisions and client calls
        - title: Together
          duties: [The first tenants, Response policies, Training your analysts]
        - title: "{name}"
          duties: [The platform, Agents and detections, Product support]

  - type: panels
    layout: columns
    eyebrow: Specialised agents
    title: Three specialists on every tenant
    text: Each takes one kind of case as far as the evidence goes, then hands it to your analyst.
    background: night
    panels:
      - title: Phishing triage
        points:
          - title: Starts when
            text: An employee reports a message, or a link turns bad after delivery.
          - title: Asks
            steps:
              - Has this sender written to the client before?
              - Where does the link end up, and how old is that domain?
              - Who else received it, and did anyone sign in after clicking?
          - title: Hands you
            text: One case for the whole campaign, with the copies withdrawn and the people who clicked listed.
      - title: Lateral movement detection
        points:
          - title: Starts when
            text: An account reaches a machine that it has never used.
          - title: Asks
            steps:
              - Which process opened the connection?
              - Do this person’s peers administer that machine?
              - Where did the same credentials go next?
          - title: Hands you
            text: The path from the first host to the last, and the fewest blocks that would close it.
      - title: Insider threat
        points:
          - title: Starts when
            text: Someone gathers or moves far more data than their role needs.
          - title: Asks
            steps:
              - Is it unusual for them, for their team and for this time of year?
              - Did it go to a personal drive, mailbox or device?
              - Could somebody else be using the account?
          - title: Hands you
            text: A timeline of facts for the client’s named contact. Judging intent is left to people.

  - type: points
    eyebrow: Why partner
    title: Six reasons MSSPs choose {name}
    layout: numbered
    points:
      - title: Isolated tenants
        text: Data, baselines and policy stay with one client. Only an attacker’s indicators cross, and only if that client agrees.
      - title: One queue
        text: The most urgent case comes first, whichever client it belongs to.
      - title: Clients keep their tools
        text: You can bid without asking a prospect to replace what they bought last year.
      - title: Service tiers by level of autonomy
        text: Offer supervised, hybrid or autonomous response, client by client.
      - title: The same triage at any hour
        text: A case at four in the morning gets the same questions as one at noon.
      - title: Proof at renewal
        text: Each client can read what was stopped, why, and who approved it.

  - type: call-to-action
    title: Try it on your noisiest tenant
    text: Pick the client whose alerts cost you most, and compare the agents’ verdicts with your own.
    actions:
      - label: Partner with Us
        form: partner
        placement: cta-band
        text: Tell us about your firm. Every field is needed.
      - label: Schedule Consultation
        form: mssp-demo
        placement: cta-band
        text: Tell us how many clients you serve and what your SOC runs today.
    claims: [msspEfficiency, msspFalsePositives, msspProtection]
