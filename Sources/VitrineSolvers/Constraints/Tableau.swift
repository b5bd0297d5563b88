import VitrineGeometry

/// A simplex tableau with one objective for each priority. Each basic variable is given by the non-basic ones, which are zero.
struct Tableau {
    enum Kind {
        /// The caller's: it may take any value.
        case external
        /// A slack, an error or an artificial variable: never negative.
        case restricted
        /// Marks a required equation, and is always zero.
        case dummy
    }

    struct Row {
        let basic: Int
        var expression: LinearExpression
    }

    static let tolerance: Double = 1e-7
    /// Bland's rule cannot cycle in exact arithmetic. This ends whatever rounding might start.
    private static let pivotLimit: Int = 100_000

    private(set) var kinds: [Kind]
    private(set) var rows: [Row] = []
    /// From the highest priority down.
    private var objectives: [(priority: Double, expression: LinearExpression)] = []
    /// For each variable, its row if it is basic.
    private var places: [Int?]

    init(externalCount: Int) {
        kinds = Array(repeating: .external, count: externalCount)
        places = Array(repeating: nil, count: externalCount)
    }

    mutating func makeVariable(_ kind: Kind) -> Int {
        kinds.append(kind)
        places.append(nil)
        return kinds.count - 1
    }

    func isBasic(_ variable: Int) -> Bool { places[variable] != nil }
    func value(of variable: Int) -> Double { places[variable].map { rows[$0].expression.constant } ?? 0 }

    /// The same expression in non-basic variables alone.
    func reduced(_ expression: LinearExpression) -> LinearExpression {
        expression.terms.reduce(expression) { sum, term in
            places[term.variable].map {
                sum.adding(rows[$0].expression, times: term.coefficient, without: term.variable)
            } ?? sum
        }
    }

    mutating func addToObjective(_ variable: Int, weight: Double, priority: Double) {
        let level = objectives.partitioningIndex { $0.priority <= priority }
        if level == objectives.count || objectives[level].priority != priority {
            objectives.insert((priority, LinearExpression()), at: level)
        }
        objectives[level].expression = objectives[level].expression.adding(
            reduced(LinearExpression(variable: variable)), times: weight)
    }

    /// Makes `variable` basic, given an expression that is zero and has it as a term.
    mutating func enter(_ variable: Int, by zero: LinearExpression) {
        let expression = zero.solved(for: variable)
        substitute(variable, with: expression)
        places[variable] = rows.count
        rows.append(Row(basic: variable, expression: expression))
    }

    /// Takes a basic variable's row away, and returns it as an expression that is zero.
    @discardableResult mutating func takeRow(of variable: Int) -> LinearExpression {
        guard let place = places[variable] else { return LinearExpression() }
        rows.swapAt(place, rows.count - 1)
        places[rows[place].basic] = place
        places[variable] = nil
        return rows.removeLast().expression - LinearExpression(variable: variable)
    }

    mutating func substitute(_ variable: Int, with expression: LinearExpression) {
        for index in rows.indices { rows[index].expression.substitute(variable, with: expression) }
        for index in objectives.indices { objectives[index].expression.substitute(variable, with: expression) }
    }

    /// Redefines a variable to be `amount` less than it was. That keeps the tableau optimal, but perhaps not feasible.
    mutating func shift(_ variable: Int, by amount: Double) {
        if let place = places[variable] {
            rows[place].expression.constant -= amount
            return
        }
        for index in rows.indices { rows[index].expression.constant += rows[index].expression[variable] * amount }
    }

    /// The restricted basic variable that reaches zero first as `variable` moves in `direction`, which is 1 or −1.
    func limitingVariable(for variable: Int, direction: Double = 1) -> Int? {
        var best: (ratio: Double, basic: Int)?
        for row in rows where kinds[row.basic] == .restricted {
            let fall = -direction * row.expression[variable]
            guard fall > 0, case let candidate = (row.expression.constant / fall, row.basic) else { continue }
            if best.map({ candidate < $0 }) ?? true { best = candidate }
        }
        return best?.basic
    }

    /// The primal simplex method: lowers the objectives in turn. With `only`, it lowers just that basic variable.
    mutating func minimize(only target: Int? = nil) {
        for _ in 0..<Self.pivotLimit {
            let goals = target.map { [reduced(LinearExpression(variable: $0))] } ?? objectives.map(\.expression)
            guard let entering = improvingVariable(for: goals), let leaving = limitingVariable(for: entering) else {
                return
            }
            enter(entering, by: takeRow(of: leaving))
        }
    }

    /// The dual simplex method. Returns false if the constraints cannot all hold.
    mutating func restoreFeasibility() -> Bool {
        for _ in 0..<Self.pivotLimit {
            var worst: Row?
            for row in rows where kinds[row.basic] != .external {
                if kinds[row.basic] == .dummy, abs(row.expression.constant) > Self.tolerance { return false }
                if row.expression.constant < -Self.tolerance, row.basic < worst?.basic ?? .max { worst = row }
            }
            guard let worst else { return true }
            let candidates = worst.expression.terms.filter { $0.coefficient > 0 && kinds[$0.variable] == .restricted }
            guard let entering = candidates.min(by: isCheaper)?.variable else { return false }
            enter(entering, by: takeRow(of: worst.basic))
        }
        return false
    }

    private func isCheaper(_ first: LinearExpression.Term, than second: LinearExpression.Term) -> Bool {
        for (_, objective) in objectives {
            let excess = objective[first.variable] / first.coefficient - objective[second.variable] / second.coefficient
            if abs(excess) > LinearExpression.negligible { return excess < 0 }
        }
        return false
    }

    /// Bland's rule: the first variable that lowers one goal and leaves all the more important ones alone.
    private func improvingVariable(for goals: [LinearExpression]) -> Int? {
        goals.indices.compactMap { level in
            goals[level].terms.first { term in
                term.coefficient < 0 && kinds[term.variable] == .restricted
                    && goals[..<level].allSatisfy { $0[term.variable] == 0 }
            }?.variable
        }.min()
    }
}
