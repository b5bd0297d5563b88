/// Registered classes, and the views of each that are waiting to be used again.
@MainActor final class ReusePool<View: UIView> {
    struct Slot: Hashable {
        let category: UICollectionView.ElementCategory
        let kind: String?
        let identifier: String
    }

    private var classes: [Slot: View.Type] = [:]
    private var idle: [Slot: [View]] = [:]

    func register(_ viewClass: View.Type?, for slot: Slot) {
        guard classes[slot] != viewClass else { return }
        classes[slot] = viewClass
        idle[slot] = nil
    }

    func reuse(_ slot: Slot) -> View? { idle[slot]?.popLast() }

    /// Nil if no class is registered.
    func make(_ slot: Slot, frame: CGRect) -> View? { classes[slot]?.make(frame: frame) as? View }

    func enqueue(_ view: View, in slot: Slot) {
        if type(of: view) == classes[slot] { idle[slot, default: []].append(view) }
    }
}
