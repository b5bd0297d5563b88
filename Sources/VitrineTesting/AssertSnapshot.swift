@_exported import UIKit
@_exported import Vitrine
@_exported import VitrineSnapshots

/// Compares a view, a controller, a stage or a picture with its reference, and fails the test if they differ.
///
///     assertSnapshot(of: PhotosController(), as: .image(on: .iPhone16), named: "empty")
///
/// The reference is `__Snapshots__/<file>/<test>.<name>.vitrine.png` beside the test's file. If there is none, it is
/// recorded and the test fails, so that someone looks at it; on CI nothing is recorded unless that is asked for.
///
/// - Parameters:
///   - value: It is made while the stage is current, so it sees the device's screen and traits.
///   - name: Without one, the snapshots of a test are numbered from 1.
///   - timeout: Has no effect: a snapshot never waits. To let work finish first, use `Stage.settle()`.
@MainActor @preconcurrency
public func assertSnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as snapshotting: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5, fileID: StaticString = #fileID,
    file filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, testName: testName, line: line, column: column)
    site.fail(with: Verifier.verify(value, as: snapshotting, named: name, record: record, at: site))
}

/// Asserts one snapshot for each strategy, named by its key.
@MainActor @preconcurrency
public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [String: Snapshotting<Value, Format>],
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5, fileID: StaticString = #fileID,
    file filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, testName: testName, line: line, column: column)
    for (name, strategy) in strategies.sorted(by: { $0.key < $1.key }) {
        site.fail(with: Verifier.verify(value, as: strategy, named: name, record: record, at: site))
    }
}

/// Asserts one numbered snapshot for each strategy.
@MainActor @preconcurrency
public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [Snapshotting<Value, Format>],
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5, fileID: StaticString = #fileID,
    file filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, testName: testName, line: line, column: column)
    for strategy in strategies {
        site.fail(with: Verifier.verify(value, as: strategy, named: nil, record: record, at: site))
    }
}

/// Asserts one snapshot for every combination of device, appearance and direction, each named after its own.
/// `value` is made anew for each.
///
///     assertSnapshots(of: PhotosController(), as: .image, on: [.iPhoneSE, .iPadMini], appearances: [.light, .dark])
@MainActor @preconcurrency
public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as snapshotting: Snapshotting<Value, Format>,
    on devices: [Stage.Device] = [], appearances: [UIUserInterfaceStyle] = [],
    directions: [UIUserInterfaceLayoutDirection] = [],
    named name: String? = nil, record: SnapshotTestingConfiguration.Record? = nil, fileID: StaticString = #fileID,
    file filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, testName: testName, line: line, column: column)
    for variant in snapshotting.variants(devices: devices, appearances: appearances, directions: directions) {
        let words = (name.map { [$0] } ?? []) + variant.labels
        let name = words.isEmpty ? nil : words.joined(separator: "-")
        site.fail(with: Verifier.verify(value, as: variant.strategy, named: name, record: record, at: site))
    }
}

/// Does what `assertSnapshot` does, but returns the failure's message in place of failing the test.
///
/// - Parameter snapshotDirectory: Takes the place of `__Snapshots__/<file>`.
/// - Returns: Nil if the snapshot matches.
@MainActor @preconcurrency
public func verifySnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as snapshotting: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil, snapshotDirectory: String? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) -> String? {
    let site = CallSite(fileID: fileID, filePath: filePath, testName: testName, line: line, column: column)
    return Verifier.verify(value, as: snapshotting, named: name, record: record, at: site, in: snapshotDirectory)
}
