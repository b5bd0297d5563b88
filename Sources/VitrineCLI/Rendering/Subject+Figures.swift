import VitrineScenes

/// Only a scene has a figure and steps of its own.
extension Subject {
    var ownFigure: FigureSettings { (self as? Scene)?.figure ?? FigureSettings() }

    func rehearsal(on screen: ScreenSettings) throws -> Performance {
        try (self as? Scene)?.performance(overriding: screen) ?? Performance(stage(overriding: screen))
    }
}
