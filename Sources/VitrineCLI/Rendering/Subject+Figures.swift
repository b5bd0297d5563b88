import VitrineScenes

/// Only a scene has a figure and steps of its own.
extension Subject {
    var figure: FigureSettings { FigureSettings() }

    func performance(overriding overrides: ScreenSettings) throws -> Performance {
        Performance(try stage(overriding: overrides))
    }
}
