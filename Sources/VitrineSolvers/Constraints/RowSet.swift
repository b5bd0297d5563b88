import VitrineGeometry

/// The rows of a tableau that have some variable, by their basic variables.
///
/// Most variables are in a few rows, for which a sorted array is quickest. A column's width is in a row of every view,
/// and an array that long would be shifted at each change.
struct RowSet {
    private static let longestArray: Int = 256

    private var few: [Int] = []
    private var many: Set<Int>?

    var count: Int { many?.count ?? few.count }
    var inOrder: [Int] { many?.sorted() ?? few }

    mutating func set(_ row: Int, isMember: Bool) {
        guard many == nil else {
            if isMember { many?.insert(row) } else { many?.remove(row) }
            return
        }
        let place = few.partitioningIndex { $0 >= row }
        guard isMember != (place < few.count && few[place] == row) else { return }
        if isMember { few.insert(row, at: place) } else { few.remove(at: place) }
        if few.count > Self.longestArray { many = Set(few) }
    }
}
