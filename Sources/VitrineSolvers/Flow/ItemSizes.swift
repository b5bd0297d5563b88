import Foundation

/// The sizes of a section's items. While they are all equal, they take no memory.
package struct ItemSizes {
    package private(set) var count: Int
    /// The size of every item, if there are items and they have exactly one.
    package private(set) var uniform: CGSize?
    private var varied: [CGSize] = []

    package init(repeating size: CGSize = .zero, count: Int = 0) {
        self.count = count
        uniform = count > 0 ? size : nil
    }

    package subscript(item: Int) -> CGSize { uniform ?? varied[item] }

    package mutating func append(_ size: CGSize) {
        if count == 0 {
            uniform = size
        } else if let common = uniform, common != size {
            varied = Array(repeating: common, count: count)
            uniform = nil
        }
        if uniform == nil { varied.append(size) }
        count += 1
    }
}
