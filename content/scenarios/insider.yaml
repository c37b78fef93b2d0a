name: Insider
summary: An engineer at a design firm copies drawings that the job gives access to.
lanes:
  - Identity
  - Endpoint
  - Network
  - Cloud
  - Apps
signals:
  - time: 18:12
    lane: Apps
    title: An engineer opens 340 design pages
    raw: wiki export pages=340 user=eng-117 spaces=9
    alone: The account may read every one of them.
    technique:
      id: T1213
      name: Data from Information Repositories
  - time: 18:31
    lane: Cloud
    title: The drawing library is synced
    raw: storage get objects=5210 bucket=cad user=eng-117
    alone: People sync folders before they travel.
    technique:
      id: T1530
      name: Data from Cloud Storage
  - time: 18:54
    lane: Endpoint
    title: An encrypted archive is written
    raw: ENG-LT-117 7z.exe wrote photos.7z size=6.1GB
    alone: The archiver is approved software, and there is no malware.
    technique:
      id: T1560.001
      name: Archive via Utility
  - time: 19:02
    lane: Network
    title: A large upload begins
    raw: proxy PUT drive.example.net from=ENG-LT-117 6.1GB
    alone: Personal storage is allowed, and the file is called photos.
    technique:
      id: T1567.002
      name: Exfiltration to Cloud Storage
incident:
  title: The design library is leaving on one laptop
  link: The archive was built from the files just downloaded, and it is the same size as the upload. This engineer normally works in one project of the nine.
holds:
  - id: upload
    open: The upload is still running.
    stopped: The upload breaks off before it is complete.
    kept: The upload completes, and the drawings are beyond your reach.
  - id: archive
    open: The engineer still has the laptop, with the archive on it.
    stopped: The archive cannot leave on the laptop.
    kept: The laptop goes home that evening with the archive on it.
stakes:
  - id: evidence
    safe: Nothing on the laptop’s disk has been erased.
    lost: The disk is blank, and the evidence that your lawyers needed is gone.
actions:
  - title: Block this upload at the proxy
    why: Most of the archive has not left yet.
    impact: routine
    stops:
      - upload
  - title: Lock the laptop and preserve its disk
    why: The archive could still leave by another network.
    impact: disruptive
    stops:
      - upload
      - archive
    aside: HR gets the timeline, and the engineer gets to explain.
  - title: Wipe the laptop remotely
    why: A last resort, for you to judge. It removes the local copy for certain, and cannot be undone.
    impact: protected
    stops:
      - upload
      - archive
    costs:
      - evidence
