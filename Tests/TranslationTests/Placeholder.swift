// SwiftPM wants a source file here. The ones that count are in Originals, and are translated.
