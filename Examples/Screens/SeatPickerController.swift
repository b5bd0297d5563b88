import UIKit

/// Each of the delegate's ways to refuse a touch: a taken seat does not light up, a reserved one lights up but is not
/// selected, and a seat that has been paid for cannot be deselected.
open class SeatPickerController: UICollectionViewController {
    public var taken: Set<Int> = [2, 3, 9]
    public var reserved: Set<Int> = [6]
    public var paid: Set<Int> = []

    public init() {
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 60, height: 60)
        layout.sectionInset = UIEdgeInsets(top: 16, left: 16, bottom: 16, right: 16)
        super.init(collectionViewLayout: layout)
    }

    public required init?(coder: NSCoder) { return nil }

    open override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "seat")
    }

    open override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        12
    }

    open override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "seat", for: indexPath)
        let resting: UIColor = taken.contains(indexPath.item) ? .systemGray4 : .systemTeal.withAlphaComponent(0.3)
        cell.configurationUpdateHandler = { cell, state in
            var background = UIBackgroundConfiguration.clear()
            background.cornerRadius = 14
            background.backgroundColor = state.isHighlighted ? .systemYellow : state.isSelected ? .systemGreen : resting
            cell.backgroundConfiguration = background
        }
        return cell
    }

    open override func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath)
        -> Bool
    { !taken.contains(indexPath.item) }
    open override func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath)
        -> Bool
    { !reserved.contains(indexPath.item) }
    open override func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath)
        -> Bool
    { !paid.contains(indexPath.item) }
}
