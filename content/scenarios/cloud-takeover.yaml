name: Cloud takeover
summary: A cloud key leaks from an online shop on the morning of a sale.
lanes:
  - Identity
  - Endpoint
  - Network
  - Cloud
  - Apps
signals:
  - time: 05:20
    lane: Apps
    title: A forgotten debug page is opened
    raw: web GET /debug/env 200 from=203.0.113.77
    alone: Crawlers try such pages all day. This one prints a key.
    technique:
      id: T1552.001
      name: Credentials In Files
  - time: 05:26
    lane: Identity
    title: The catalogue service’s key is used from a new address
    raw: iam auth ok key=catalogue-1 src=203.0.113.77
    alone: Cloud servers change address constantly.
    technique:
      id: T1078.004
      name: Cloud Accounts
  - time: 05:29
    lane: Cloud
    title: A second key is created
    raw: iam create-key user=catalogue new=catalogue-2
    alone: It looks like routine key rotation.
    technique:
      id: T1098.001
      name: Additional Cloud Credentials
  - time: 05:44
    lane: Network
    title: New machines call a mining pool
    raw: flow 24 instances -> pool.example.org:3333
    alone: The shop was expected to scale up today.
    technique:
      id: T1496
      name: Resource Hijacking
incident:
  title: A stranger holds two keys to the cloud account
  link: The address that read the page used the key six minutes later. That key made the second, and the second started the machines.
holds:
  - id: new-key
    open: The attacker’s own key works, and 24 machines are mining.
    stopped: The mining stops, and the attacker’s own key is useless.
    kept: The machines keep mining, and the attacker keeps a key of their own.
  - id: leaked-key
    open: The leaked key still works.
    stopped: The leaked key no longer works.
    kept: The attacker uses the leaked key to make another, and turns to the orders database.
stakes:
  - id: checkout
    safe: The shop is open for the sale.
    lost: Checkout is down as the sale opens.
actions:
  - title: Disable the new key and stop its 24 machines
    why: Nothing of yours depends on them.
    impact: routine
    stops:
      - new-key
  - title: Disable the leaked key
    why: It can make another key at any moment.
    impact: disruptive
    stops:
      - leaked-key
    aside: Prices cannot be edited until the catalogue has a new key.
  - title: Freeze the whole production account
    why: A last resort, for you to judge. It would also stop anything that has not been found yet.
    impact: protected
    stops:
      - new-key
      - leaked-key
    costs:
      - checkout
