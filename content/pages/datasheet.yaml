path: /datasheet.html
name: Data Sheet
title: "{name} XDR data sheet"
description: "{name} XDR, AuraXP and Ishwar on two printable pages: what they watch, what they can do, how you control them and what a rollout looks like."
blocks:
  - type: datasheet
    masthead:
      label: Data sheet
      title: "{name} XDR, with AuraXP and Ishwar"
      text: Extended detection and response that investigates by itself, acts within your policy and keeps a record of why.
      claims:
        - falsePositives
        - responseSpeed
        - operatingCost
        - uptime
    flow:
      title: From signal to response
      stages:
        - role: Detects
          title: "{name} XDR"
          text: Ties events from five layers to the people and machines behind them, and groups related ones.
          output: One incident
        - role: Decides
          title: AuraXP
          text: Tests the possible explanations, forecasts the next move and drafts the narrowest response.
          output: A proposed action
        - role: Governs
          title: Ishwar
          text: Checks the proposal against your rules, then allows it, refuses it or asks a named person.
          output: A recorded response
    coverage:
      title: Coverage
      columns:
        - Layer
        - Reads
        - Finds
        - Can respond by
      rows:
        - name: Endpoint
          values:
            - Processes, files and scripts
            - Ransomware, credential theft
            - Ending a process, isolating a host
        - name: Network
          values:
            - Flows, DNS and proxy logs
            - Lateral movement, beaconing
            - Blocking an address or domain
        - name: Cloud
          values:
            - Audit logs, workload activity
            - Stolen keys, exposed storage
            - Disabling a key, closing access
        - name: Identity
          values:
            - Sign-ins, directory changes
            - Takeover, privilege abuse
            - Revoking sessions, forcing a reset
        - name: Applications
          values:
            - Mail and SaaS activity
            - Phishing, bulk export
            - Pulling mail, removing a grant
    uses:
      title: Where it fits
      points:
        - title: Enterprise
          text: One queue across offices and clouds, for a SOC with more alerts than hours.
        - title: Small and medium firms
          text: Cover through nights and weekends when IT is also the security team.
        - title: Government
          text: Named approvers and a full record for systems that hold citizens’ data.
        - title: Service providers
          text: Isolated tenants, each with its own policy, worked from one console.
    modes:
      title: Operating modes
      columns:
        - Mode
        - The agent
        - Your analyst
        - Typical use
      rows:
        - name: Supervised
          values:
            - Proposes every step
            - Approves or rejects
            - First weeks, critical systems
        - name: Hybrid
          values:
            - Runs low-impact steps
            - Approves the rest
            - Servers, privileged accounts
        - name: Autonomous
          values:
            - Runs all that policy allows
            - Reviews afterwards
            - Laptops, mail, user sessions
    safeguards:
      title: Safeguards in every mode
      points:
        - title: Policy enforcement
          text: Limits on action, asset and scale, held where the agent cannot change them.
        - title: Decision validation
          text: The evidence that the agent cites is fetched again and checked before anything runs.
        - title: Continuous monitoring
          text: When analysts start reversing a kind of action, it goes back under supervision.
        - title: Audit trail
          text: Evidence, rule and approver for each action, for GDPR, HIPAA and PCI-DSS reviews.
    rollout:
      title: Rollout
      stages:
        - claim: deployment
          text: Connect your sources. Known attack techniques are detected from the start.
        - claim: baselineInitial
          text: Behavioural detection begins. Move low-impact actions to hybrid mode.
        - claim: baselineMature
          text: Month-end and quarterly patterns are known. Widen autonomy where results support it.
    questions:
      title: Ask us, and every other vendor
      items:
        - Show one closed case with all the evidence behind it.
        - How much damage could one wrong decision do?
        - What happens when an approver does not answer?
        - Which of our tools can you act through?
        - Where is our data kept, and who can see it?
        - How do we take our cases and logs with us if we leave?
    contact:
      title: See it on an attack like yours
      action:
        label: Request a Demo
        href: /contact?topic=Data+sheet
      addresses:
        - label: "{email.sales}"
          href: mailto:{email.sales}
        - label: "{host}/tour"
          href: /tour
      offices: "{allCities}, India"
    footer:
      text: © {copyrightYear} {name}. Figures are our own, and results vary with the estate.
      page: Page {number} of 2
