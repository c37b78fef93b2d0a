path: /products/auraxp
name: AuraXP
title: "AuraXP: the autonomous security agent"
description: AuraXP investigates each alert, predicts the attacker’s next move and contains it, alone or with your approval. See its three modes and its safety layer.
blocks:
  - type: hero
    title: "Meet AuraXP: The Future of Autonomous Cybersecurity"
    tagline: Predictive. Autonomous. Unstoppable.
    text: AuraXP is the agent that works the cases {name} XDR opens. It tests each explanation against the evidence, and acts on the one that fits.
    badges: [Self-learning, Context-aware, Policy-bound]
    actions:
      - label: Request a Demo
        form: cta-demo
        placement: hero
      - label: Watch It Work a Case
        href: /tour
    contents:
      label: Features on this page
      links:
        - label: Autonomous and supervised
          href: "#autonomous-supervised"
        - label: Predictive modelling
          href: "#predictive-modeling"
        - label: Entity behaviour
          href: "#entity-behavior"
        - label: Speed and precision
          href: "#speed-precision"
        - label: Multi-tenant
          href: "#multi-tenant"
    pictureSize: small
    pattern: auraxp
    picture:
      type: tree
      title: Three explanations, tested
      boxes:
        - title: Who is reading the sales director’s mail from abroad?
          filled: true
          branches:
            - title: She is travelling
              text: Her laptop is at her desk, and in use.
              status:
                label: Ruled out
                signal: muted
            - title: The backup service
              text: It copies every mailbox. This searches one.
              status:
                label: Ruled out
                signal: muted
            - title: A rogue app
              text: Yesterday she let a look-alike calendar app into her account. It is searching for “tender”.
              status:
                label: Confirmed
                signal: threat

  - type: cards
    title: What Makes It Different
    text: A detection rule tells you that something matched. AuraXP goes on to ask three questions.
    cards:
      - title: Predictive intelligence
        lead: Where can they go from here?
        text: It reads a foothold against your permissions and network paths, then watches the routes that lead somewhere valuable.
        quoted: true
      - title: Autonomous operation
        lead: What would stop them now?
        text: It gathers its own evidence, chooses a response and confirms that the response worked. No ticket has to be picked up first.
        quoted: true
      - title: Adaptive learning
        lead: Was I right the last time this happened?
        text: Each approval and reversal is kept with the analyst’s reason, and weighed when a similar case turns up.
        quoted: true

  - type: rows
    eyebrow: Overview
    title: Four pillars, and the limit of each
    text: Here is what the agent does, and where it needs your help.
    layout: plain
    background: tint
    noteLabel: Its limit
    rows:
      - title: Predictive
        text: It ranks the targets that an intruder could reach next.
        note: A route through a system that you have not connected is missing from the ranking.
      - title: Autonomous
        text: It takes a routine case from first alert to closure.
        note: Where the evidence is thin or disagrees, the case goes to a person.
      - title: Adaptive
        text: Its idea of normal moves when your business does.
        note: An intruder who was there first can be learned as normal, so hunt before you trust a baseline.
      - title: Scalable
        text: Cases are worked side by side, so a flood does not bury the one that matters.
        note: Held actions still wait for an approver. Name a deputy for each.

  - type: split
    eyebrow: Autonomous and supervised
    title: Choose which actions wait for a person
    text: The investigation is the same in every mode. Only the approvals differ. Set the mode for each kind of action and each group of assets.
    points:
      - title: Autonomous mode
        text: It acts, then reports. Only what your policy protects, such as production, still waits.
      - title: Supervised mode
        text: It prepares the response and waits for approval. Most teams should start here.
      - title: Hybrid mode
        text: Low-impact steps run at once. Steps that could interrupt the business wait.
      - title: Policy-driven playbooks
        text: You write the goal and the limits. AuraXP chooses the steps that fit the case.
    layout: picture-below
    background: night
    anchor: autonomous-supervised
    picture:
      type: modes
      title: One decision, three modes
      detail: Contain the rogue app
      runs:
        - mode: Autonomous
          text: No step here is protected
          steps:
            - text: Revokes the app’s token
            - text: Withdraws its invitations
            - text: Pauses new app sign-ups
            - text: Reads the report
              byPerson: true
        - mode: Supervised
          text: Everything waits
          steps:
            - text: Approves the plan
              byPerson: true
            - text: Revokes the app’s token
            - text: Withdraws its invitations
            - text: Pauses new app sign-ups
        - mode: Hybrid
          text: Only the costly step waits
          steps:
            - text: Revokes the app’s token
            - text: Withdraws its invitations
            - text: Approves the pause
              byPerson: true
            - text: Pauses new app sign-ups
      actors:
        agent: AuraXP
        person: Analyst

  - type: split
    eyebrow: Predictive modelling
    title: Block the routes that an intruder would take next
    text: AuraXP maps what each account and machine can reach, so it knows an intruder’s options as soon as one is compromised.
    points:
      - title: Paths from your own estate
        text: Routes are built from real permissions, trusts and open ports.
      - title: Ranked by what they lead to
        text: A short path to customer data outranks a long one to a test box.
      - title: The least disruptive fix
        text: It looks for the one change that closes the most dangerous routes.
    background: paper
    anchor: predictive-modeling
    picture:
      type: routes
      title: Where could they go next?
      foothold:
        title: Calendar app
        text: The attacker is here
      routes:
        - via: Its token
          target: Tender folder
          likelihood: Likely
          cut: true
        - via: Its token
          target: Her contacts
          likelihood: Possible
          cut: true
        - via: A shared link
          target: Old price list
          likelihood: Unlikely
          cut: false
      outcomes:
        cut: Closed
        open: Watched
      remedy: Revoking one token closes both of the routes that matter.

  - type: split
    eyebrow: Entity behaviour
    title: Spot a valid login that behaves like someone else
    text: Insiders and stolen accounts pass every signature check. They show up against a baseline, which AuraXP keeps for each person, device and service account.
    points:
      - title: Its own history
        text: Hours, places, systems and volumes, with the weekly rhythm allowed for.
      - title: Its peers
        text: If the whole team’s downloads jump, it is probably a deadline. If one person’s do, it asks why.
      - title: Machines too
        text: A service account does the same job daily, so an interactive login stands out.
    claims: [insiderDetection, baseline]
    layout: picture-below
    background: night
    anchor: entity-behavior
    picture:
      type: baseline
      title: Files opened each day
      detail: One claims officer, four weeks
      days: [44, 58, 51, 63, 40, 6, 3, 55, 47, 66, 52, 45, 9, 2, 49, 61, 57, 43, 54, 4, 7, 60, 50, 64, 56, 48, 5, 118]
      usual: [72, 72, 72, 72, 64, 18, 18]
      threshold: 150
      weeks: [Week 1, Week 2, Week 3, Week 4]
      labels:
        usual: Usual range for this person
        threshold: "Fixed rule: alert at 150"
        outlier: 118 on a Sunday
      summary: The Sunday spike stays under the company-wide rule. It is more than six times the top of this officer’s weekend range, so AuraXP opens a case.

  - type: split
    eyebrow: Speed and precision
    title: The smallest action that ends the attack
    text: Teams switch automation off after it causes an outage. AuraXP counts who each response would interrupt, and starts with the narrowest.
    points:
      - title: Evidence in parallel
        text: Endpoint, identity and network questions go out together.
      - title: Checked afterwards
        text: If the activity carries on, it tries the next wider response and checks again.
    claims: [fasterResponse]
    layout: picture-left
    background: tint
    anchor: speed-precision
    picture:
      type: nested-responses
      title: Four ways to stop one app
      rings:
        - title: Switch off company mail
          text: 340 people stop work
        - title: Block every outside app
          text: 12 teams lose their tools
        - title: Disable her account
          text: 1 director is locked out
        - title: Revoke the app’s token
          text: Nobody is interrupted
      chosen:
        label: Chosen
        signal: safe

  - type: split
    eyebrow: Multi-tenant
    title: Share attack indicators and keep each tenant’s data apart
    text: Service providers and group companies run one AuraXP across many estates. If a tenant agrees, the attacker’s indicators found there protect the rest. Nothing about the tenant goes with them.
    link:
      label: See the MSSP programme
      href: /partners/mssp
    points:
      - title: Tenant isolation
        text: Logs, baselines, cases and credentials belong to a single tenant.
      - title: A mode for each customer
        text: One can run autonomously while the next approves every step.
      - title: Built for MSSPs
        text: Analysts see only their assigned tenants, and each customer gets its own report.
    background: night
    anchor: multi-tenant
    picture:
      type: tenants
      title: What one tenant shares with the others
      origin:
        title: Construction firm
        text: Stays inside
        kept: [Mail logs, File names, User names, Baselines, The case]
      shared:
        title: Only this crosses
        text: The rogue app’s ID and domain
      others:
        - title: Insurer
          text: Autonomous mode
          status:
            label: Block applied
            signal: safe
        - title: Port operator
          text: Supervised mode
          status:
            label: Block proposed
            signal: threat

  - type: steps
    eyebrow: The safety layer
    title: Four checks that every action must pass
    text: Ishwar stands between AuraXP and your systems. Each of its four components runs one gate. The gates apply in every mode, and the agent cannot edit them.
    link:
      label: See how Ishwar checks an action
      href: /products/ishwar
    steps:
      - title: Data integrity validation
        text: The evidence gate confirms where each record came from. Text planted in a log can still mislead a model, so the other three gates do not rely on the model.
      - title: Safety governor
        text: The reach gate caps how many accounts or hosts one decision may touch, and how often.
      - title: Compliance engine
        text: The data gate keeps regulated data where it belongs while a case is being worked.
      - title: Policy orchestration
        text: The authority gate finds the rule that applies, and the person who must approve.

  - type: table
    layout: comparison
    eyebrow: Compared
    title: How it differs from rules and playbooks
    caption: AuraXP compared with traditional tools on six capabilities
    columns: [Capability, AuraXP, Traditional tools]
    rows:
      - name: Detection
        values:
          - Behaviour, read in context
          - Signatures and fixed thresholds
      - name: Investigation
        values:
          - Follows the evidence by itself
          - An analyst queries each console
      - name: Prediction
        values:
          - Ranks the likely next moves
          - Reports what has happened
      - name: Response
        values:
          - Chosen for the case, within policy
          - A fixed script, or a ticket
      - name: Learning
        values:
          - From every analyst verdict
          - When someone retunes the rule
      - name: Explanation
        values:
          - Written reasons with evidence
          - A rule number and a score
    background: tint

  - type: call-to-action
    title: Start supervised, and see how often you agree
    text: "In a demo you take the analyst’s seat: read what AuraXP proposes, question it and overrule it."
    actions:
      - label: Request a Demo
        form: cta-demo
        placement: cta-band
      - label: Contact Sales
        form: cta-sales
        placement: cta-band
