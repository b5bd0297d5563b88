import UIKit
import VitrineFiles

extension Stage {
    /// Where every element of a collection view is.
    public struct Frames: Sendable, CustomStringConvertible {
        public let contentSize: CGSize
        public let contentOffset: CGPoint
        /// Decorations, then cells, then supplementary views, each by index path.
        public let elements: [Element]
        public let warnings: [String]

        /// A line for the content, and then one for each element.
        public var description: String {
            let content =
                "content \(contentSize.spelled)  offset (\(contentOffset.x.decimals()), \(contentOffset.y.decimals()))"
            return ([content] + elements.map(\.description)).joined(separator: "\n")
        }

        /// The object that `vitrine frames --json` prints, on one line.
        package func json(name: String) -> String {
            "{\"version\": 1, \"name\": \(name.quoted), \"contentSize\": \([contentSize.width, contentSize.height].json()), "
                + "\"contentOffset\": \([contentOffset.x, contentOffset.y].json()), "
                + "\"elements\": [\(elements.map(\.json).joined(separator: ", "))]}"
        }
    }
}
