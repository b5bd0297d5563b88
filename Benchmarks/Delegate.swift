import UIKit

/// A flow layout that asks its delegate for the size of each of a million items.
final class Mosaic: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    }

    override func viewDidAppear(_ animated: Bool) {
        collectionView.scrollToItem(at: IndexPath(item: 500_000, section: 0), at: .top, animated: false)
    }

    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1_000_000 }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
        cell.backgroundColor = .systemBlue
        return cell
    }

    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
        -> CGSize
    {
        CGSize(width: 40 + path.item * 7 % 60, height: 40 + path.item % 30)
    }
}

#Preview { Mosaic(collectionViewLayout: UICollectionViewFlowLayout()) }
