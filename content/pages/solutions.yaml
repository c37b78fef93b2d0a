path: /solutions
name: Solutions
title: Solutions for enterprise, SMB and government
description: "See how {name} is set up for a large enterprise, a small firm and a public agency: what it watches, who approves and what it reports."
blocks:
  - type: hero
    eyebrow: Solutions
    title: Set up for an enterprise, a small firm or an agency
    text: A group with nine plants, a firm on one floor and a department with an office in every district meet the same attackers with very different teams.
    layout: picture-below
    pattern: estates
    picture:
      type: estates
      title: Three estates
      caption: Illustration. Each dot stands for devices and accounts; the ring marks where the IT staff sit.
      kinds:
        - shape: blocks
          title: Enterprise
          text: Large parts with separate owners. There is a SOC, and it cannot read everything that it collects.
          link:
            label: For enterprises
            href: /solutions/enterprise
        - shape: room
          title: Small and medium business
          text: One office and a few cloud services. Security is a part of one person’s job.
          link:
            label: For SMBs
            href: /solutions/smb
        - shape: spokes
          title: Government
          text: One store of citizens’ records, reached from many offices that have no IT staff.
          link:
            label: For government
            href: /solutions/government

  - type: rows
    eyebrow: Challenges
    title: Three questions to ask before you buy anything
    text: You can answer each from your own records this week. The answers show where the money should go.
    noteLabel: Find out
    rows:
      - title: How many alerts does nobody open?
        text: A team that is short of time raises thresholds and mutes rules. The quiet first steps of an intrusion are the first to be lost.
        note: Count last month’s alerts that were closed in bulk or with no note.
      - title: Who can cut off a machine on Sunday?
        text: Detection is often quick. The delay comes afterwards, in finding someone who has both the access and the authority.
        note: Time a drill, out of hours, from the first call to an isolated test laptop.
      - title: Could you say what was taken?
        text: Customers, insurers and regulators all ask. If the logs cannot narrow it down, you must assume everything.
        note: Pick one account and list the files that it opened three months ago.

  - type: figures
    eyebrow: Results
    title: What changes at any size
    text: Ask us to measure each of these on your own alerts during an evaluation.
    layout: large
    background: night
    figures:
      - claim: falsePositives
        text: A SOC gets a queue that it can finish. An owner gets a phone that rings only when it should.
      - claim: responseSpeed
        text: A district office or a distant plant is answered as quickly as the floor where IT sits.
      - claim: operatingCost
        text: A group stops paying for the same tool in every unit. A small firm gets cover without a night shift.

  - type: table
    eyebrow: Capabilities
    title: One platform, set up three ways
    text: "{name} XDR, AuraXP and Ishwar work the same way at every size. These are our suggested starting points, and each is yours to change."
    caption: How we suggest setting up each capability
    columns: [Capability, Enterprise, SMB, Government]
    rows:
      - name: Detect
        values:
          - Across business units, on top of the tools that each already runs
          - Mail, sign-ins and laptops first
          - Around the systems that hold personal data
      - name: Investigate
        values:
          - Analysts receive a case with its evidence and can question it
          - The agent finishes the case and sends a summary
          - Each case lists the records and offices involved
      - name: Respond
        values:
          - Authority differs by zone, from laptops to plant
          - Low-impact steps run by themselves
          - A named officer approves anything that stops a service
      - name: Report
        values:
          - By unit, for the risk committee and auditors
          - In plain words, for the owner
          - As a dated record, for the file and the regulator

  - type: call-to-action
    title: Not sure which set-up fits you?
    text: Tell us how many people, sites and clouds you have, and who gets the call at night. We will suggest where to begin.
    actions:
      - label: Talk to Us
        href: /contact?topic=solutions
      - label: View All Products
        href: /products
