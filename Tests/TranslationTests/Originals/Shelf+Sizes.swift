enum Shelf {
    static let width = 320
}
