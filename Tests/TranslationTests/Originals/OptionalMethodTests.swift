import Testing
import UIKit
import Vitrine

@MainActor @objc private protocol ShelfDelegate: UICollectionViewDelegate {
    @objc optional func shelf(_ shelf: UIView, heightAt index: Int) -> CGFloat
    @objc optional func shelfDidLoad(_ shelf: UIView)
    @objc optional var shelfCount: Int { get }
}

private final class Silent: NSObject, ShelfDelegate {}

private class Talkative: NSObject, ShelfDelegate {
    var loads = 0
    let shelfCount = 3

    func shelf(_ shelf: UIView, heightAt index: Int) -> CGFloat { CGFloat(index) * 10 }
}

private final class Heir: Talkative {
    func shelfDidLoad(_ shelf: UIView) { loads += 1 }
}

private final class Generic<Value>: NSObject, ShelfDelegate {
    func shelf(_ shelf: UIView, heightAt index: Int) -> CGFloat { 7 }
}

private final class Proxy: NSObject, ShelfDelegate {
    let target = Talkative()

    override func forwardingTarget(for aSelector: Selector!) -> Any? { target }
    override func responds(to aSelector: Selector!) -> Bool {
        super.responds(to: aSelector) || target.responds(to: aSelector)
    }
}

private class GridBase: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }

    override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
        view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
        return view.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
    }
}

private final class WideGrid: GridBase {
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    {
        CGSize(width: 120, height: 30)
    }
}

@MainActor struct OptionalMethodTests {
    private func height(from delegate: (any ShelfDelegate)?) -> CGFloat? { delegate?.shelf?(UIView(), heightAt: 2) }

    @Test func aCallGivesNilUnlessTheMethodIsThere() {
        #expect([height(from: nil), height(from: Silent()), height(from: Talkative())] == [nil, nil, 20])
        let delegate: any ShelfDelegate = Talkative()
        let forced = delegate.shelf!(UIView(), heightAt: 3)
        #expect(forced == 30)
    }

    @Test func aSubclassCanAddAMethodToAnInheritedConformance() throws {
        let heir = Heir()
        for delegate in [Silent(), Talkative(), heir] as [any ShelfDelegate] { delegate.shelfDidLoad?(UIView()) }
        #expect(heir.loads == 1)
        let stage = Stage(WideGrid(collectionViewLayout: UICollectionViewFlowLayout()))
        #expect(try stage.frames().elements.map(\.frame.size) == [CGSize(width: 120, height: 30)])
    }

    @Test func aDelegateCanBeAskedWhetherItHasAMethod() {
        let delegates: [(any ShelfDelegate)?] = [nil, Silent(), Talkative(), Heir(), Generic<Int>(), Proxy()]
        let selector = #selector(ShelfDelegate.shelf(_:heightAt:))
        let answers = delegates.map { $0?.responds(to: selector) }
        #expect(answers == [nil, false, true, true, true, true])
        let heights = delegates.map { delegate -> CGFloat? in
            guard let method = delegate?.shelf(_:heightAt:) else { return nil }
            return method(UIView(), 1)
        }
        #expect(heights == [nil, nil, 10, 10, 7, 10])
        let loaders = delegates.map { $0?.shelfDidLoad != nil }
        #expect(loaders == [false, false, false, true, false, false])
    }

    @Test func anOptionalPropertyIsNilUnlessItIsThere() {
        let delegates: [any ShelfDelegate] = [Silent(), Talkative()]
        #expect(delegates.map(\.shelfCount) == [nil, 3])
    }

    @Test func aDelegateIsAnObject() {
        let delegate: any UICollectionViewDelegate = Heir()
        let answers = [
            delegate.isKind(of: Talkative.self), delegate.isMember(of: Talkative.self),
            delegate.conforms(to: ShelfDelegate.self),
        ]
        #expect(answers == [true, false, true])
    }
}
