extension Stage.Figure {
    public struct Annotations: OptionSet, Hashable, Sendable {
        /// A line round each element.
        public static let outlines: Annotations = Annotations(rawValue: 1 << 0)
        /// Each width and height, once.
        public static let sizes: Annotations = Annotations(rawValue: 1 << 1)
        public static let frames: Annotations = [.outlines, .sizes]
        /// The gaps between items, lines and sections.
        public static let spacing: Annotations = Annotations(rawValue: 1 << 2)
        /// Those of the content, of sections, and of compositional groups and items.
        public static let insets: Annotations = Annotations(rawValue: 1 << 3)
        public static let indexPaths: Annotations = Annotations(rawValue: 1 << 4)
        public static let zIndex: Annotations = Annotations(rawValue: 1 << 5)
        public static let safeArea: Annotations = Annotations(rawValue: 1 << 6)
        /// Draws the full content, and marks the part of it that is on screen.
        public static let viewport: Annotations = Annotations(rawValue: 1 << 7)
        /// A line round each group of a compositional layout.
        public static let groups: Annotations = Annotations(rawValue: 1 << 8)
        /// The finger, while it is down.
        public static let touch: Annotations = Annotations(rawValue: 1 << 9)

        /// As the command line and scene files spell them.
        package static let named: [(name: String, value: Annotations)] = [
            ("frames", .frames), ("outlines", .outlines), ("sizes", .sizes), ("spacing", .spacing), ("insets", .insets),
            ("indexPaths", .indexPaths), ("zIndex", .zIndex), ("safeArea", .safeArea), ("viewport", .viewport),
            ("groups", .groups), ("touch", .touch),
        ]

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}
