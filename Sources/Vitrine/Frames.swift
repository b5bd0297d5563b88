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
        /// Nil unless something came from a storyboard or a xib.
        let views: [NibViewRecord]?

        /// A line for the content, and then one for each element, and for each view of a storyboard or a xib.
        public var description: String {
            let content =
                "content \(contentSize.spelled)  offset (\(contentOffset.x.decimals()), \(contentOffset.y.decimals()))"
            return ([content] + elements.map(\.description) + (views ?? []).map(\.line)).joined(separator: "\n")
        }

        /// The object that `vitrine frames --json` prints, on one line.
        package func json(name: String) -> String {
            "{\"version\": 1, \"name\": \(name.quoted), \"contentSize\": \([contentSize.width, contentSize.height].json()), "
                + "\"contentOffset\": \([contentOffset.x, contentOffset.y].json()), "
                + "\"elements\": [\(elements.map(\.json).joined(separator: ", "))]"
                + (views.map { ", \"views\": [\($0.map(\.json).joined(separator: ", "))]" } ?? "") + "}"
        }
    }
}

extension NibViewRecord {
    fileprivate var line: String {
        "view \(id.quoted) \(className.quoted)  (\(frame.minX.decimals()), \(frame.minY.decimals()))  \(frame.size.spelled)"
    }

    fileprivate var json: String {
        "{\"id\": \(id.quoted), \"class\": \(className.quoted), \"frame\": \([frame.minX, frame.minY, frame.width, frame.height].json())}"
    }
}
