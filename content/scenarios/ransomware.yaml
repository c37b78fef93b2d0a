name: Ransomware
summary: A caller tricks a dairy’s help desk into resetting an administrator’s account.
lanes:
  - Identity
  - Endpoint
  - Network
  - Cloud
  - Apps
signals:
  - time: 23:41
    lane: Identity
    title: An administrator signs in to the VPN
    raw: vpn login ok user=adm-ops2 mfa=new-device src=198.51.100.23
    alone: The help desk reset this account an hour ago, so a new phone is expected.
    technique:
      id: T1133
      name: External Remote Services
  - time: 23:48
    lane: Endpoint
    title: The jump host lists the domain’s trusts
    raw: JUMP-02 nltest.exe /domain_trusts user=adm-ops2
    alone: It is a signed Windows tool that administrators run every week.
    technique:
      id: T1482
      name: Domain Trust Discovery
  - time: 23:56
    lane: Network
    title: One file is copied to 14 servers
    raw: smb write JUMP-02 -> 14 hosts ADMIN$\upd.exe
    alone: Patch night looks just like this.
    technique:
      id: T1021.002
      name: SMB/Windows Admin Shares
  - time: 00:03
    lane: Cloud
    title: Someone tries to delete the backups
    raw: backup delete recovery-point denied from=JUMP-02
    alone: The request was denied, so the cloud console rates it low.
    technique:
      id: T1490
      name: Inhibit System Recovery
incident:
  title: Ransomware is being staged on 14 servers
  link: All four signals pass through one session on JUMP-02. The account’s owner is on leave, and has never worked from that address.
holds:
  - id: session
    open: The attacker is still connected.
    stopped: The attacker is disconnected, and the next sign-in fails.
    kept: The attacker stays connected and starts on a second group of servers.
  - id: file
    open: The file is on 14 servers, and its timer is running.
    stopped: The file never runs on the 14 servers.
    kept: The timer fires, and all 14 servers are encrypted before dawn.
stakes:
  - id: packing-line
    safe: The packing line is running.
    lost: The night shift stops mid-batch. The scheduler turns out to be clean.
actions:
  - title: End the VPN session and suspend the account
    why: It is the attacker’s only known way in.
    impact: routine
    stops:
      - session
  - title: Isolate the 14 servers and quarantine the file
    why: The copied file can start on a timer, with nobody connected.
    impact: disruptive
    stops:
      - file
    aside: Shared drives are offline until the servers are checked.
  - title: Shut down the packing line’s scheduler
    why: A last resort, for you to judge. It shares a subnet with the 14, but no signal touches it.
    impact: protected
    costs:
      - packing-line
