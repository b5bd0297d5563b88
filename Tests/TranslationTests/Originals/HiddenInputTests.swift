import Testing
import UIKit
import Vitrine

/// Runs code on a new stage.
@MainActor func onStage<Value>(_ device: Stage.Device = .iPhone16, _ body: () throws -> Value) rethrows -> Value {
    try Stage(UIView(), on: device).perform(body)
}

public struct Receipt {
    public let date: Date

    public init(date: Date = Date()) { self.date = date }
}

@MainActor struct DateTests {
    /// Friday, 1 March 2024 at 23:30 GMT, when it is already Saturday in Tokyo.
    private let date = Date(timeIntervalSince1970: 1_709_335_800)
    private var tokyo: Stage.Device { .iPhone16.with(date: date, timeZone: TimeZone(identifier: "Asia/Tokyo")) }

    @Test func everySpellingOfNowIsTheStagesDate() {
        let dates: [Date] = onStage(tokyo) {
            [
                Date(), Date.now, .now, .init(), Foundation.Date(), Receipt().date, Date(timeIntervalSinceNow: 0),
                Date(timeIntervalSinceReferenceDate: Date.timeIntervalSinceReferenceDate),
                Date(timeIntervalSinceReferenceDate: CFAbsoluteTimeGetCurrent()),
                Date(timeIntervalSinceReferenceDate: NSDate.timeIntervalSinceReferenceDate), NSDate() as Date,
                NSDate(timeIntervalSinceNow: 0) as Date, NSDate.now, Date(timeIntervalSince1970: Double(time(nil))),
            ]
        }
        #expect(dates == Array(repeating: date, count: 14))
        #expect(onStage(tokyo) { [(date + 5).timeIntervalSinceNow, (date as NSDate).timeIntervalSinceNow] } == [5, 0])
    }

    @Test func theDateMovesWithTheClockAndOnlyWithIt() {
        let stage = Stage(UIView(), on: tokyo)
        stage.advance(by: 90)
        #expect(stage.perform { Date().timeIntervalSince(date) } == 90)
        #expect(stage.perform { [CACurrentMediaTime(), ProcessInfo.processInfo.systemUptime] } == [90, 90])
    }

    @Test func outsideAStageTheDateIsFixedToo() {
        #expect(Date().ISO8601Format().hasPrefix("2025-01-15T09:4"))
    }

    @Test func everySpellingOfTheTimeZoneIsTheStages() {
        let zones: [TimeZone] = onStage(tokyo) {
            [
                .current, .autoupdatingCurrent, NSTimeZone.local, NSTimeZone.default, NSTimeZone.system,
                Calendar.current.timeZone, Calendar.autoupdatingCurrent.timeZone, NSCalendar.current.timeZone,
                Calendar(identifier: .gregorian).timeZone, DateFormatter().timeZone,
            ]
        }
        #expect(Set(zones.map(\.identifier)) == ["Asia/Tokyo"])
        #expect(onStage { DateFormatter().timeZone.secondsFromGMT() } == 0)
    }

    @Test func todayIsTheStagesDayInItsTimeZone() {
        onStage(tokyo) {
            let calendar = Calendar.current
            #expect(calendar.component(.day, from: .now) == 2)
            #expect(calendar.isDateInToday(date + 3600) && !calendar.isDateInToday(date - 9 * 3600))
            #expect(calendar.isDateInYesterday(date - 9 * 3600) && calendar.isDateInTomorrow(date + 86_400))
            #expect(date.formatted(.dateTime.weekday(.wide)) == "Saturday")
        }
    }

    @Test func relativeStylesMeasureFromTheStagesDate() {
        onStage(tokyo) {
            #expect((date - 7200).formatted(.relative(presentation: .numeric)) == "2 hours ago")
            #expect(Date.RelativeFormatStyle(presentation: .named).format(date + 86_400) == "tomorrow")
        }
    }
}

private final class Tag: NSObject {
    let name: Int

    init(_ name: Int) { self.name = name }
}

private final class Node: Hashable {
    let name: Int

    init(_ name: Int) { self.name = name }

    static func == (lhs: Node, rhs: Node) -> Bool { lhs === rhs }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

@MainActor struct RandomnessTests {
    /// The value that code gives in each of two sandboxes of one name, as it would in two runs.
    private func inTwoRuns(_ body: () -> Any) -> Set<String> {
        Set((0..<2).map { _ in Sandbox.binding.withValue(Sandbox(named: "run")) { "\(onStage(.iPhone16, body))" } })
    }

    @Test func everySourceOfRandomnessRepeats() {
        let numbers = Array(0..<1000)
        let sources: [() -> Any] = [
            { Int.random(in: 0..<1_000_000) }, { UInt64.random(in: 0...1_000_000) }, { Double.random(in: 0..<1) },
            { CGFloat.random(in: 0...1) }, { (0..<40).map { _ in Bool.random() } }, { numbers.randomElement() as Any },
            { numbers.shuffled() }, { UUID() }, { [.init()] as [UUID] }, { NSUUID().uuidString }, { arc4random() },
            { arc4random_uniform(1_000_000) }, { drand48() }, { ProcessInfo.processInfo.globallyUniqueString },
            {
                var copy = numbers
                copy.shuffle()
                return copy
            },
            {
                var generator = SystemRandomNumberGenerator()
                return generator.next()
            },
            {
                var bytes: UInt64 = 0
                arc4random_buf(&bytes, 8)
                return bytes
            },
        ]
        #expect(sources.map { inTwoRuns($0).count } == Array(repeating: 1, count: sources.count))
    }

    @Test func numbersStillVaryAndKeepToTheirRanges() {
        onStage {
            #expect(Set((0..<200).map { _ in Int.random(in: 1...6) }) == Set(1...6))
            let identifiers = (0..<200).map { _ in UUID().uuidString }
            #expect(Set(identifiers).count == 200)
            #expect(identifiers.allSatisfy { $0.contains(/^.{14}4.{4}[89AB]/) })
            #expect(arc4random_uniform(0) == 0)
        }
    }

    @Test func aSeedGivesTheNumbersOfPOSIX() {
        onStage {
            srand48(42)
            var state: [UInt16] = [0x330E, 42, 0]
            #expect([drand48(), drand48()] == [erand48(&state), erand48(&state)])
        }
    }

    @Test func setsHaveTheOrderOfDeterministicHashing() {
        #expect(Set(["a", "b", "c", "d", "e", "f"]).joined() == "dbeafc")
    }

    @Test func setsOfObjectsHaveOneOrder() {
        var kept: [AnyObject] = []
        func order<Object: AnyObject & Hashable>(_ make: (Int) -> Object) -> [Int?] {
            let objects = (0..<30).map(make)
            // Keeping them gives the next run's objects other addresses.
            kept += objects
            return Set(objects).map(objects.firstIndex)
        }
        #expect(inTwoRuns { order(Tag.init) }.count == 1)
        #expect(inTwoRuns { order(Node.init) }.count == 1)
        #expect(inTwoRuns { order { _ in UILabel() } }.count == 1)
    }
}

@MainActor struct SandboxTests {
    private func inNewSandbox<Value>(_ body: () throws -> Value) rethrows -> Value {
        try Sandbox.binding.withValue(Sandbox(named: "test"), body)
    }

    @Test func defaultsLastAsLongAsTheirSandbox() throws {
        let suite: UserDefaults = try #require(.init(suiteName: "group.shop"))
        inNewSandbox {
            UserDefaults.standard.set(true, forKey: "seen")
            suite.set(3, forKey: "count")
            #expect(onStage { UserDefaults().bool(forKey: "seen") })
            #expect(UserDefaults(suiteName: "group.shop")?.integer(forKey: "count") == 3)
            #expect(UserDefaults.standard.object(forKey: "count") == nil)
        }
        inNewSandbox {
            #expect(!UserDefaults.standard.bool(forKey: "seen") && suite.object(forKey: "count") == nil)
        }
    }

    @Test func keyValueCodingReachesDefaultsAndDictionaries() {
        inNewSandbox {
            let defaults = UserDefaults.standard
            #expect(defaults.value(forKey: "shop.name") == nil)
            defaults.setValue("Market", forKey: "shop.name")
            defaults.setValue(["columns": 3], forKeyPath: "grid")
            #expect(defaults.string(forKey: "shop.name") == "Market")
            #expect(defaults.value(forKey: "shop.name") as? String == "Market")
            #expect(defaults.value(forKeyPath: "grid.columns") as? Int == 3)
            defaults.setValue(nil, forKey: "shop.name")
            #expect(defaults.object(forKey: "shop.name") == nil)
        }
        let entries = NSMutableDictionary()
        entries.setValue("Pears", forKey: "fruit.title")
        #expect(entries["fruit.title"] as? String == "Pears")
        #expect(entries.value(forKey: "fruit.title") as? String == "Pears")
        entries.setValue(nil, forKey: "fruit.title")
        #expect(entries.count == 0)
    }

    @Test func defaultsReadBackAsOnIOS() throws {
        try inNewSandbox {
            let defaults = UserDefaults.standard
            defaults.register(defaults: ["sandbox.columns": 2])
            defaults.set(CGFloat(14), forKey: "size")
            defaults.set(["a", "b"], forKey: "tags")
            defaults.set(URL(string: "https://example.com/a?b"), forKey: "site")
            #expect(defaults.integer(forKey: "sandbox.columns") == 2 && defaults.double(forKey: "size") == 14)
            #expect(defaults.object(forKey: "size") as? Int == 14 && defaults.string(forKey: "size") == "14")
            #expect(defaults.stringArray(forKey: "tags") == ["a", "b"])
            #expect(defaults.url(forKey: "site")?.query == "b")
            defaults.removeObject(forKey: "size")
            #expect(defaults.dictionaryRepresentation()["size"] == nil && defaults.array(forKey: "tags") != nil)
            defaults.removePersistentDomain(forName: try #require(Bundle.main.bundleIdentifier))
            #expect(defaults.array(forKey: "tags") == nil)
        }
    }

    @Test func theHomeFolderIsEmptyAndIsNotTheUsers() throws {
        let files = FileManager.default
        let first = try inNewSandbox {
            try Data("note".utf8).write(to: URL.documentsDirectory.appending(path: "note.txt"))
            let folders = [
                files.urls(for: .documentDirectory, in: .userDomainMask)[0].path,
                NSSearchPathForDirectoriesInDomains(.libraryDirectory, .userDomainMask, true)[0],
                try files.url(for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: true)
                    .path,
                URL.cachesDirectory.path, files.temporaryDirectory.path, NSTemporaryDirectory(),
            ]
            #expect(folders.allSatisfy(files.fileExists))
            #expect(
                folders.map { $0.trimmingPrefix(NSHomeDirectory()) } == [
                    "/Documents", "/Library", "/Library/Application Support", "/Library/Caches", "/tmp", "/tmp/",
                ])
            #expect(URL.homeDirectory.path == NSHomeDirectory())
            return NSHomeDirectory()
        }
        try inNewSandbox {
            #expect(NSHomeDirectory() != first && first != ProcessInfo.processInfo.environment["HOME"])
            let names = try files.contentsOfDirectory(atPath: URL.documentsDirectory.path)
            #expect(names == [])
        }
    }
}
