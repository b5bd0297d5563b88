import UIKit

/// Each gesture makes the delegate calls that a finger would. One that cannot happen makes `picture()` throw.
extension Stage {
    /// Puts a finger on an item, which highlights it.
    public func touchDown(_ indexPath: IndexPath) {
        touch(indexPath) { $0.selection.touchDown(at: indexPath) }
    }

    /// Lifts the finger from an item, which selects it, or with multiple selection deselects it again.
    public func touchUp(_ indexPath: IndexPath) {
        touch(indexPath) { $0.selection.touchUp(at: indexPath) }
    }

    public func tap(_ indexPath: IndexPath) {
        touchDown(indexPath)
        touchUp(indexPath)
    }

    /// Sets the content offset, which is not clamped to the content. Cells that size themselves are measured on the way.
    public func scroll(to offset: CGPoint) { scroll { _ in offset } }

    public func scrollToEnd() { scroll(toward: \.endOffset) }

    /// Flicks the content so that it would coast to `offset`. The layout and the delegate decide where it rests.
    public func fling(to offset: CGPoint) {
        withScrollView { $0.fling(toward: offset) }
    }

    /// Scrolls an orthogonal section from its leading edge, and lets it rest where its scrolling behaviour says.
    public func scroll(section: Int, to offset: CGFloat) {
        perform {
            let layout = collectionView?.collectionViewLayout as? UICollectionViewCompositionalLayout
            guard layout?.scroll(section: section, to: offset) != true else { return }
            host.record(
                .error("cannot scroll section \(section): it is not an orthogonal section of a compositional layout"))
        }
    }

    private func scroll(toward destination: (UIScrollView) -> CGPoint) {
        withScrollView { view in
            guard let list = view as? UICollectionView else {
                view.contentOffset = destination(view)
                return
            }
            list.travel { destination(list) }
        }
    }

    private func withScrollView(_ gesture: (UIScrollView) -> Void) {
        guard let scrollView = window.firstScrollView else {
            return host.record(.error("cannot scroll: there is no scroll view on the stage"))
        }
        perform { gesture(scrollView) }
    }

    private func touch(_ indexPath: IndexPath, _ gesture: (UICollectionView) -> Void) {
        guard let view = collectionView else {
            return host.record(.error("cannot touch \(indexPath): there is no collection view on the stage"))
        }
        perform {
            view.layoutIfNeeded()
            guard view.check(indexPath, for: "touch an item") else { return }
            guard view.cellForItem(at: indexPath) != nil else {
                return host.record(.error("cannot touch \(indexPath): it is not on screen; scroll to it first"))
            }
            gesture(view)
        }
    }
}
