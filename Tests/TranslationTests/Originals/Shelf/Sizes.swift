extension Shelf {
    static let height = 44
}
