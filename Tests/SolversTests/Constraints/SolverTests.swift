import Testing
import VitrineSolvers

@testable import TestSupport

/// Checks the solver's answers by evaluating constraints, with no simplex involved.
struct SolverTests {
    private static let priorities: [Double] = [750, 250, 50]

    /// The required constraints all hold at one hidden point, so they never conflict.
    private func problem(variables: Int, _ random: inout SeededGenerator) -> [LinearConstraint] {
        let hidden = (0..<variables).map { _ in Double(random.number(-50...50)) }
        return (0..<Int(random.number(1...14))).map { _ in
            var expression = LinearExpression()
            for _ in 0..<Int(random.number(1...3)) {
                expression =
                    expression
                    + LinearExpression(
                        variable: Int(random.number(0...(variables - 1))),
                        coefficient: random.pick([1, 1, -1, -1, 0.5, 2]))
            }
            let relation = random.pick([LinearConstraint.Relation.atMost, .equal, .atLeast])
            let priority = random.pick(Self.priorities + [1000, 1000])
            let slack = relation == .equal ? 0 : Double(random.number(0...9)) * (relation == .atMost ? -1 : 1)
            let constant =
                priority == 1000 ? slack - value(of: expression, at: hidden) : Double(random.number(-60...60))
            return LinearConstraint(expression + constant, relation, priority: priority)
        }
    }

    private func value(of expression: LinearExpression, at point: [Double]) -> Double {
        expression.terms.reduce(expression.constant) { $0 + $1.coefficient * point[$1.variable] }
    }

    /// The error at each priority, from the required down, and last the cost that settles ties.
    private func errors(of constraints: [LinearConstraint], at point: [Double]) -> [Double] {
        let errors = constraints.map { constraint in
            let value = value(of: constraint.expression, at: point)
            return [.atMost: max(0, value), .atLeast: max(0, -value)][constraint.relation] ?? abs(value)
        }
        let levels = ([1000] + Self.priorities).map { priority in
            constraints.indices.filter { constraints[$0].priority == priority }.reduce(0) { $0 + errors[$1] }
        }
        let ties = constraints.indices.filter { constraints[$0].priority >= 0 }.reduce(0) { sum, index in
            sum + errors[index] * ConstraintSystem.cost(of: constraints[index], at: index).tieWeight
        }
        return levels + [ties]
    }

    private func point(of system: ConstraintSystem, variables: Int) -> [Double] {
        (0..<variables).map { system.value(of: LinearExpression(variable: $0)) }
    }

    private func isLower(_ first: [Double], than second: [Double]) -> Bool {
        zip(first, second).first { abs($0 - $1) > 1e-7 }.map(<) ?? false
    }

    /// Pads the list with idle constraints, so that the solver takes its other way.
    private func expectLongListToAgree(with constraints: [LinearConstraint], variables: Int, seed: Int) {
        let idle = repeatElement(
            LinearConstraint(LinearExpression(1), .atLeast), count: ConstraintSystem.longestDirectList)
        var short = ConstraintSystem()
        var long = ConstraintSystem()
        short.solve(constraints, variableCount: variables)
        long.solve(constraints + idle, variableCount: variables)
        let results = [short, long].map { errors(of: constraints, at: point(of: $0, variables: variables)) }
        #expect(long.conflicts == [] && zip(results[0], results[1]).allSatisfy { abs($0 - $1) < 1e-5 }, "seed \(seed)")
    }

    @Test func requiredConstraintsHoldAndNoSmallChangeIsBetter() {
        for seed in 0..<250 {
            var random = SeededGenerator(seed: seed)
            let constraints = problem(variables: 4, &random)
            var system = ConstraintSystem()
            system.solve(constraints, variableCount: 4)
            let answer = point(of: system, variables: 4)
            let best = errors(of: constraints, at: answer)
            #expect(system.conflicts == [] && best[0] < 1e-6, "seed \(seed)")
            let steps = [-0.02, -0.01, 0, 0.01, 0.02]
            let nearby = (0..<60).map { _ in answer.map { $0 + random.pick(steps) * random.pick([0, 1]) } }
            #expect(!nearby.contains { isLower(errors(of: constraints, at: $0), than: best) }, "seed \(seed)")
        }
    }

    @Test func editingAndRemovingGiveWhatAFreshStartDoes() {
        for seed in 0..<150 {
            var random = SeededGenerator(seed: seed)
            var constraints = problem(variables: 4, &random)
            var system = ConstraintSystem()
            for _ in 0..<8 {
                constraints[Int(random.number(0...(constraints.count - 1)))].expression.constant += Double(
                    random.number(-20...20))
                if random.pick([true, false]) {
                    constraints =
                        constraints.dropLast(Int(random.number(0...2))) + problem(variables: 4, &random).prefix(2)
                }
                var fresh = ConstraintSystem()
                system.solve(constraints, variableCount: 4)
                fresh.solve(constraints, variableCount: 4)
                #expect(system.conflicts.map(\.dropped) == fresh.conflicts.map(\.dropped), "seed \(seed)")
                let dropped = Set(fresh.conflicts.map(\.dropped))
                let kept = constraints.indices.map {
                    dropped.contains($0) ? LinearConstraint(LinearExpression(), .equal) : constraints[$0]
                }
                let results = [system, fresh].map { errors(of: kept, at: point(of: $0, variables: 4)) }
                #expect(
                    results[0][0] < 1e-6 && zip(results[0], results[1]).allSatisfy { abs($0 - $1) < 1e-5 },
                    "seed \(seed)")
            }
        }
    }

    @Test func aLongListGivesWhatAShortOneDoes() {
        for seed in 0..<100 {
            var random = SeededGenerator(seed: seed)
            let defaults = [1, 2, 3].map {
                LinearConstraint(LinearExpression(variable: $0), .equal, priority: -2, isDefaultPosition: true)
            }
            let constraints = problem(variables: 4, &random) + defaults
            expectLongListToAgree(with: constraints, variables: 4, seed: seed)
        }
    }

    /// Twenty lengths have wishes of their own, some follow the first, and sums of them all are constrained.
    @Test func aLongListMeetsASumAsAShortOneDoes() {
        for seed in 0..<200 {
            var random = SeededGenerator(seed: seed)
            let lengths = (0..<20).map { LinearExpression(variable: $0) }
            let relations = [LinearConstraint.Relation.atMost, .equal, .atLeast]
            var constraints = lengths.map { LinearConstraint($0, .atLeast) }
            for length in lengths + lengths {
                let wish = random.pick([
                    lengths[0], LinearExpression(10), LinearExpression(Double(random.number(0...30))),
                ])
                constraints.append(.init(length - wish, random.pick(relations), priority: random.pick(Self.priorities)))
            }
            let sum = lengths.reduce(LinearExpression(), +)
            constraints.append(.init(sum - Double(random.number(0...600)), random.pick(relations)))
            if random.pick([true, false]) {
                constraints.append(.init(sum + lengths[3] - 300, .equal, priority: random.pick(Self.priorities)))
            }
            expectLongListToAgree(with: constraints, variables: 20, seed: seed)
        }
    }

    @Test func aColumnOfThousandsAddsUp() {
        let count = 3000
        let starts = (0..<count).map { LinearExpression(variable: 2 * $0) }
        let lengths = (0..<count).map { LinearExpression(variable: 2 * $0 + 1) }
        var constraints = starts.map { LinearConstraint($0, .equal, priority: -2, isDefaultPosition: true) }
        constraints += [.init(starts[0] - 5, .equal), .init(starts[count - 1] + lengths[count - 1] - 40_000, .equal)]
        constraints += (1..<count).map { .init(starts[$0] - starts[$0 - 1] - lengths[$0 - 1] - 2, .equal) }
        constraints += (0..<count).map { .init(lengths[$0] - 10, .equal, priority: $0 == 7 ? 250 : 750) }
        var system = ConstraintSystem()
        system.solve(constraints, variableCount: 2 * count)
        #expect(system.value(of: starts[7]) == 5 + 7 * 12)
        #expect(system.value(of: lengths[7]) == 40_000 - 5 - 2999 * 12)
        #expect(system.value(of: starts[count - 1]) == 39_990)

        // The same system can go back to a short list.
        system.solve([.init(starts[0] - 9, .equal)], variableCount: 2 * count)
        #expect(system.value(of: starts[0]) == 9)
    }

    @Test func aConflictNamesOnlyTheConstraintsInIt() {
        let x = LinearExpression(variable: 0)
        let y = LinearExpression(variable: 1)
        let z = LinearExpression(variable: 2)
        var system = ConstraintSystem()
        system.solve(
            [.init(x - 10, .atLeast), .init(z - 3, .equal), .init(y - x - 5, .equal), .init(y - 12, .atMost)],
            variableCount: 3)
        #expect(system.conflicts.map(\.dropped) == [3])
        #expect(system.conflicts.first?.rivals == [0, 2])
        #expect(system.value(of: y) == 15)
    }

    @Test func aDroppedConstraintStillOutweighsEveryOptionalOne() {
        let x = LinearExpression(variable: 0)
        var system = ConstraintSystem()
        system.solve(
            [.init(x - 47, .atMost), .init(x - 10, .equal, priority: 999), .init(x - 52, .equal)], variableCount: 1)
        #expect(system.conflicts.map(\.dropped) == [2])
        #expect(system.value(of: x) == 47)
    }

    @Test(arguments: [(nil, 100), (30, 30), (-20, 0)] as [(Double?, Double)])
    func aTieGoesToALowerPriorityAndThenToTheLaterConstraint(wish: Double?, expected: Double) {
        let x = LinearExpression(variable: 0)
        let weaker = wish.map { [LinearConstraint(x - $0, .equal, priority: 1)] } ?? []
        var system = ConstraintSystem()
        system.solve(
            weaker + [.init(x, .equal, priority: 900), .init(x - 100, .equal, priority: 900)], variableCount: 1)
        #expect(system.value(of: x) == expected)
    }
}
