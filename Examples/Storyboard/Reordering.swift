import UIKit
import VitrineLayouts

// Written as for iOS, so it is built by way of the translator. To see it: vitrine render Examples/Storyboard

final class NumberCell: UICollectionViewCell {
    @IBOutlet weak var label: UILabel!

    override var isHighlighted: Bool {
        didSet { backgroundColor = UIColor(named: isHighlighted ? "Held" : "Tile") }
    }
}

/// It is its own data source and delegate, from the moment that it has been loaded.
final class NumbersView: UICollectionView, UICollectionViewDataSource, WaterfallLayoutDelegate {
    private(set) var numbers: [Int] = Array(0..<100)

    override func awakeFromNib() {
        super.awakeFromNib()
        dataSource = self
        delegate = self
    }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        numbers.count
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let cell = dequeueReusableCell(withReuseIdentifier: "number", for: indexPath) as! NumberCell
        cell.label.text = String(numbers[indexPath.item])
        return cell
    }

    func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        numbers.insert(numbers.remove(at: sourceIndexPath.item), at: destinationIndexPath.item)
    }

    func collectionView(_ collectionView: UICollectionView, layout: WaterfallLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    {
        CGSize(width: (bounds.width - 40) / 3, height: CGFloat(40 + (indexPath.item * 37 + 45) % 100))
    }
}

final class NumbersViewController: UICollectionViewController {
    @IBAction private func showWaterfall(_ sender: UIBarButtonItem) {
        let waterfall = WaterfallLayout()
        waterfall.columnCount = 3
        waterfall.sectionInset = UIEdgeInsets(top: 10, left: 10, bottom: 10, right: 10)
        collectionView.collectionViewLayout = waterfall
        sender.isEnabled = false
    }
}
