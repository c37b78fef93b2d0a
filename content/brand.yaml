# One colour, such as "#0b5fff", gives the whole palette. Left empty, it is the site's own purple.
colour:
# Pictures in media/, such as /media/logo.svg. Without them, a kolam stands beside the name.
logo:
icon:
