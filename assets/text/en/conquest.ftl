### Conquest: seven battles for the Throne, with one army.

# The name of the mode, on buttons and in titles.
conquest = Conquest
