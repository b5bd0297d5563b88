import VitrineCLI

// The commands are in a library, because the programs that are compiled from users' Swift run them too.
VitrineCommand.main()
